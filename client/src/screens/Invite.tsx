// The three ways to bring a friend in: a link, a QR code and the room's code.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { pageUrl, roomPath } from '../app/route';
import { text } from '../i18n/text';
import { serverInfo } from '../net/api';
import { isGuestTab } from '../player/me';
import { groupCode } from '../room/code';
import { inviteBase, isLocalhost } from '../room/invite';
import { Icon } from '../ui/Icon';
import { QrCode } from '../ui/QrCode';

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the old command still copies the selection.
    return document.execCommand('copy');
  }
}

export function Invite({ code }: { code: string }): VNode {
  const [base, setBase] = useState<string | null>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    void serverInfo()
      .catch(() => null)
      .then((server) => setBase(inviteBase(document.baseURI, server)));
  }, []);
  const link = base ? base + roomPath(code) : '';
  const words = text().waiting;
  const copy = async (): Promise<void> => {
    if (field.current && link) setCopied(await copyFrom(field.current));
  };

  return (
    <>
      <div class="field-row">
        <label class="field">
          {words.link}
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
      {base && isLocalhost(base) && <p class="hint">{words.localOnly}</p>}
      <div class="scan">
        <QrCode content={link} label={words.qr} />
        <div>
          <h2>{words.code}</h2>
          <p class="room-code">{groupCode(code)}</p>
          <p class="hint">{words.scan}</p>
        </div>
      </div>
      <a class="alone" href={pageUrl(roomPath(code), !isGuestTab)} target="_blank" rel="noopener">
        {words.alone}
      </a>
    </>
  );
}
