// This tab's player: the browser's own, or a second one when the address says `?guest=1`.
import { Identity } from './identity';

export const isGuestTab: boolean = new URLSearchParams(location.search).get('guest') === '1';

export const IDENTITY_KEYS = ['tablee.player', 'tablee.guest'] as const;

export const me = new Identity(IDENTITY_KEYS[isGuestTab ? 1 : 0]);
