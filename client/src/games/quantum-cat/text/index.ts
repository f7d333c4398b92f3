// Quantum Cat's words in the current language.
import type { Mouse } from '../../../generated/protocol';
import { translated } from '../../../i18n/language';
import { en } from './en';
import { fr } from './fr';

export const words = translated({ en, fr });

export const MOUSE_NAMES: Record<Mouse, string> = {
  mee: 'Mee',
  kemorty: 'Kémorty',
  golott: 'Golott',
  rat_bien: 'RatBienQuiRiraLeDernier',
  schroedinger: 'Schrödinger',
};
