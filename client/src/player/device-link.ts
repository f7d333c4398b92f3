// The link that lets another device play as this player. Its code is removed from the URL at once.
import { showPlayerDialog } from './dialogs';

/** A fragment is never sent to a server, so it reaches no log and no chat app's preview. */
export function deviceLinkPath(code: string): string {
  return `#link=${code}`;
}

/** A link from a message may have picked up punctuation. One that has no code gives `-`. */
export function codeInLink(text: string): string | null {
  const match = /#(?:link|player)(?:=|%3D)([0-9a-z]{12}(?![0-9a-z]))?/i.exec(text);
  return match && (match[1] ?? '-');
}

/** If the text holds a private link, offers it and returns true. */
export function openPastedLink(text: string): boolean {
  const code = codeInLink(text);
  if (code) showPlayerDialog({ is: 'link', code });
  return code !== null;
}

function takeCode(): void {
  if (openPastedLink(location.hash))
    history.replaceState(null, '', location.pathname + location.search);
}

takeCode();
addEventListener('hashchange', takeCode);
