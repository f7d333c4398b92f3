// Boucles' text in the current language.
import type { Seat } from '../../../generated/protocol';
import { gameTextOf, summaryTextOf } from '../../../i18n/current-language';

export const gameText = gameTextOf('boucles');
export const summaryText = summaryTextOf('boucles');

export function describeSeat(seat: Seat): { name: string; description: string } {
  return gameText().duel.seats[seat === 'first' ? 'first' : 'second'];
}
