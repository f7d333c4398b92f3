// Boucles' text in the current language.
import type { Seat } from '../../../generated/protocol';
import { translated } from '../../../i18n/current-language';
import type * as en from './en';

export const gameText = translated(
  import.meta.glob<typeof en.text>('./??.ts', { eager: true, import: 'text' }),
);

export function describeSeat(seat: Seat): { name: string; description: string } {
  return gameText().duel.seats[seat === 'first' ? 'first' : 'second'];
}
