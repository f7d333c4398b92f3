// Shunt's text in the current language.
import { gameTextOf, summaryTextOf } from '../../../i18n/current-language';

export const gameText = gameTextOf('shunt');
export const summaryText = summaryTextOf('shunt');
