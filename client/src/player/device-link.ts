// The link that signs another device in as this player. Its token is removed from the URL at once.
import { signal } from '@preact/signals';
import { navigate } from '../routing/route';

/** The token of a link that was just opened, until the settings page has dealt with it. */
export const offeredToken = signal<string | null>(null);

/** A fragment is never sent to a server, so it reaches no log. */
export function deviceLinkPath(token: string): string {
  return `settings#player=${token}`;
}

/** A link from a message may have picked up punctuation. One that was cut short gives `-`. */
function tokenIn(text: string): string | null {
  const match = /#player(?:=|%3D)([0-9a-f]{64})?/i.exec(text);
  return match && (match[1] ?? '-');
}

/** If the text holds a device link, goes to the page that accepts it and returns true. */
export function openPastedLink(text: string): boolean {
  const token = tokenIn(text);
  if (!token) return false;
  offeredToken.value = token;
  navigate('settings');
  return true;
}

function takeToken(): void {
  const token = tokenIn(location.hash);
  if (!token) return;
  offeredToken.value = token;
  history.replaceState(null, '', location.pathname + location.search);
}

takeToken();
addEventListener('hashchange', takeToken);
