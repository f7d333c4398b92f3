// This tab's player: the device's current one, or a second one when the address says `?guest=1`.
import { isGuestTab } from '../routing/guest-tab';
import { Identity } from './identity';
import { CURRENT_KEYS } from './list';

const RETRY_MS = 10_000;

export const me = new Identity(CURRENT_KEYS[isGuestTab ? 1 : 0]);

/** Keeps the players in step with other tabs, the cookie and the server while the page is open. */
export function watchPlayers(): void {
  addEventListener('storage', () => me.followStorage());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void me.refresh();
  });
  setInterval(() => {
    if (me.isUnlinked && !document.hidden) void me.check(({ dormant }) => dormant);
  }, RETRY_MS);
  void me.refresh();
}
