// Shunt's words in the current language.
import { translated } from '../../../i18n/language';
import { en } from './en';
import { fr } from './fr';

export const words = translated({ en, fr });
