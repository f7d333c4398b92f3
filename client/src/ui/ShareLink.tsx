// A link to a page of this server, in a form that a friend can open, with buttons to send or copy it.
import './share-link.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { knownServer, refreshServerInfo } from '../net/api';
import { reachOf, shareBase } from '../net/share-address';
import { text } from '../text';
import { Icon } from './Icon';

const ASK_EVERY_MS = 2000;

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

/** Empty until the server has said where it can be reached. It follows a tunnel that comes or goes. */
export function useShareLink(path: string): string {
  const [hasAsked, setAsked] = useState(false);
  const server = knownServer.value;
  // The host may also start the server again, this time to share.
  const mayChange = Boolean(server?.tunnel) || reachOf(document.baseURI) === 'computer';
  useEffect(() => {
    void refreshServerInfo().then(() => setAsked(true));
    if (!mayChange) return;
    const timer = setInterval(() => document.hidden || refreshServerInfo(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [mayChange]);
  return hasAsked ? shareBase(document.baseURI, server) + path : '';
}

/** How far a link reaches and, if not everywhere, what would take it further. */
function ReachNote({ link }: { link: string }): VNode {
  const { reach: reaches, tunnel: tunnels, toShare } = text().waiting;
  const reach = reachOf(link);
  const { tunnel, to_share } = knownServer.value ?? {};
  const isDown = tunnel && tunnel !== 'ready';
  const isShort = reach !== 'anywhere';
  return (
    <p class="reach" data-reach={reach} role="status">
      <b>{reaches[reach]}</b> {isShort && (isDown ? tunnels[tunnel] : to_share && toShare)}{' '}
      {isShort && to_share && <code translate={false}>{to_share}</code>}
    </p>
  );
}

interface Props {
  label: string;
  link: string;
  /** Offers the device's share sheet, where it has one: the button's label, and what is sent. */
  sheet?: { label: string; message: string };
}

export function ShareLink({ label, link, sheet }: Props): VNode {
  const [copied, setCopied] = useState<boolean | null>(null);
  const field = useRef<HTMLInputElement>(null);
  // What was copied is no longer the link.
  useEffect(() => setCopied(null), [link]);
  const words = text().waiting;
  const copy = async (): Promise<void> => {
    if (field.current && link) setCopied(await copyFrom(field.current));
  };
  // Plain HTTP and most desktop browsers have no share sheet.
  const offered = 'share' in navigator ? sheet : undefined;
  const share = (): void => {
    if (!link) return;
    navigator.share({ text: offered?.message, url: link }).catch(({ name }: DOMException) => {
      // The first means that the sheet was closed, and the second that it is already open.
      if (name !== 'AbortError' && name !== 'InvalidStateError') void copy();
    });
  };
  return (
    <>
      {offered && (
        <button type="button" class="button primary share-sheet" onClick={share}>
          <Icon name="share" />
          {offered.label}
        </button>
      )}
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
        <button
          type="button"
          class={offered ? 'button' : 'button primary'}
          aria-live="polite"
          onClick={copy}
        >
          <Icon name={copied ? 'check' : 'copy'} />
          {copied ? words.copied : words.copy}
        </button>
      </div>
      {copied === false && <p role="status">{words.copyByHand}</p>}
      {link && <ReachNote link={link} />}
    </>
  );
}
