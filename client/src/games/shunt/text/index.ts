// Shunt's text in the current language.
import { translated } from '../../../i18n/current-language';
import type * as en from './en';

export const gameText = translated(
  import.meta.glob<typeof en.text>('./*.ts', { eager: true, import: 'text' }),
);
