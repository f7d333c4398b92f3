// A tab whose address has `?guest=1` plays as a second player, so that one person can try a game.
import { queryFields } from './link-noise';

export const isGuestTab: boolean = queryFields(location.search).get('guest') === '1';
