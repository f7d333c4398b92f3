// The link that signs another device in as this player. Its token is removed from the URL at once.
import { signal } from '@preact/signals';

const FRAGMENT = '#player=';

/** The token of a link that was just opened, until the settings page has dealt with it. */
export const offeredToken = signal<string | null>(null);

/** A fragment is never sent to a server, so it reaches no log. */
export function deviceLinkPath(token: string): string {
  return `settings${FRAGMENT}${token}`;
}

function takeToken(): void {
  if (!location.hash.startsWith(FRAGMENT)) return;
  // A link pasted from a message may have picked up punctuation.
  offeredToken.value = /^[\w-]+/.exec(location.hash.slice(FRAGMENT.length))?.[0] ?? '-';
  history.replaceState(null, '', location.pathname + location.search);
}

takeToken();
addEventListener('hashchange', takeToken);
