// This tab's player: the browser's own, or a second one when the address says `?guest=1`.
import { Identity } from './identity';

export const isGuestTab: boolean = new URLSearchParams(location.search).get('guest') === '1';

export const me = new Identity(isGuestTab ? 'tablee.guest' : 'tablee.player');
