// Boucles' words in the current language.
import type { Seat } from '../../../generated/protocol';
import { translated } from '../../../i18n/language';
import { en } from './en';
import { fr } from './fr';

export const words = translated({ en, fr });

export function describeSeat(seat: Seat): { name: string; description: string } {
  return words().duel.seats[seat === 'first' ? 'first' : 'second'];
}
