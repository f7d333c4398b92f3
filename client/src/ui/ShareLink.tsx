// A link to a page of this server, in a form that a friend can open, with a button to copy it.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { serverInfo } from '../net/api';
import { isLocalhost, shareBase } from '../net/share-address';
import { text } from '../text';
import { Icon } from './Icon';

export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the old command still copies the selection.
    return document.execCommand('copy');
  }
}

/** Empty until the server has said where it can be reached. */
export function useShareLink(path: string): string {
  const [base, setBase] = useState<string | null>(null);
  useEffect(() => {
    void serverInfo().then((server) => setBase(shareBase(document.baseURI, server)));
  }, []);
  return base ? base + path : '';
}

export function ShareLink({ label, link }: { label: string; link: string }): VNode {
  const [copied, setCopied] = useState<boolean | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const words = text().waiting;
  const copy = async (): Promise<void> => {
    if (field.current && link) setCopied(await copyFrom(field.current));
  };
  return (
    <>
      <div class="field-row">
        <label class="field">
          {label}
          <input
            ref={field}
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <button type="button" class="button primary" aria-live="polite" onClick={copy}>
          <Icon name={copied ? 'check' : 'copy'} />
          {copied ? words.copied : words.copy}
        </button>
      </div>
      {copied === false && <p role="status">{words.copyByHand}</p>}
      {link && isLocalhost(link) && <p class="hint">{words.localOnly}</p>}
    </>
  );
}
