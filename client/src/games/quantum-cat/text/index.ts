// Quantum Cat's text in the current language.
import type { Mouse } from '../../../generated/protocol';
import { translated } from '../../../i18n/current-language';
import type * as en from './en';

export const gameText = translated(
  import.meta.glob<typeof en.text>('./*.ts', { eager: true, import: 'text' }),
);

/** RatBienQuiRiraLeDernier has his whole name in the rules. */
export const MOUSE_NAMES: Record<Mouse, string> = {
  mee: 'Mee',
  kemorty: 'Kémorty',
  golott: 'Golott',
  rat_bien: 'RatBien',
  schroedinger: 'Schrödinger',
};
