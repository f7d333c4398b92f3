// The three ways to bring a friend in: a link, a QR code and the room's code.
import type { VNode } from 'preact';
import { isGuestTab } from '../routing/guest-tab';
import { groupCode } from '../routing/room-code';
import { pageUrl, roomPath } from '../routing/route';
import { text } from '../text';
import { QrCode } from '../ui/QrCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';

export function Invite({ code }: { code: string }): VNode {
  const link = useShareLink(roomPath(code));
  const words = text().waiting;
  return (
    <>
      <ShareLink label={words.link} link={link} sheet={words.share} />
      <div class="scan">
        <QrCode content={link} label={words.qr} />
        <div>
          <h2>{words.code}</h2>
          <p class="room-code" translate={false}>
            {groupCode(code)}
          </p>
          <p class="hint">{words.scan}</p>
        </div>
      </div>
      <a class="alone" href={pageUrl(roomPath(code), !isGuestTab)} target="_blank" rel="noopener">
        {words.alone}
      </a>
    </>
  );
}
