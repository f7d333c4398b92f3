// This tab's player: the browser's own, or a second one when the address says `?guest=1`.
import { isGuestTab } from '../routing/guest-tab';
import { Identity } from './identity';

export const IDENTITY_KEYS = ['tablee.player', 'tablee.guest'] as const;

export const me = new Identity(IDENTITY_KEYS[isGuestTab ? 1 : 0]);
