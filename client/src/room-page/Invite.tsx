// The three ways to bring a friend in: a link, a QR code and the room's code.
import type { VNode } from 'preact';
import { isGuestTab } from '../routing/guest-tab';
import { pageUrl, roomPath } from '../routing/route';
import { text } from '../text';
import { ScanCode } from '../ui/ScanCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';

export function Invite({ code }: { code: string }): VNode {
  const link = useShareLink(roomPath(code));
  const words = text().waiting;
  return (
    <>
      <ShareLink label={words.link} link={link} sheet={words.share} />
      <ScanCode title={words.code} code={code} link={link} />
      <a class="alone" href={pageUrl(roomPath(code), !isGuestTab)} target="_blank" rel="noopener">
        {words.alone}
      </a>
    </>
  );
}
