import { translated } from '../../../i18n/current-language';
import type * as en from './en';

export const summaryText = translated(
  import.meta.glob<typeof en.summary>(['./??.ts'], {
    eager: true,
    import: 'summary',
    query: '?summary',
  }),
);
