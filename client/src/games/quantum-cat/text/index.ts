// Quantum Cat's text in the current language.
import type { Mouse } from '../../../generated/protocol';
import { gameTextOf, summaryTextOf } from '../../../i18n/current-language';

export const gameText = gameTextOf('quantum-cat');
export const summaryText = summaryTextOf('quantum-cat');

/** RatBienQuiRiraLeDernier has his whole name in the rules. */
export const MOUSE_NAMES: Record<Mouse, string> = {
  mee: 'Mee',
  kemorty: 'Kémorty',
  golott: 'Golott',
  rat_bien: 'RatBien',
  schroedinger: 'Schrödinger',
};
