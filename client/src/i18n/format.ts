// Numbers, lists and dates in the page's language and the browser's region.
import { language, locale } from './current-language';
import { isolated } from './messages';

export function formatNumber(value: number): string {
  return value.toLocaleString(locale());
}

export function formatPercent(share: number): string {
  return share.toLocaleString(locale(), { style: 'percent' });
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(locale(), { style: 'narrow' }).format(items.map(isolated));
}

/** With the word for "and". */
export function formatAll(items: (string | number)[]): string {
  return new Intl.ListFormat(language.value === 'en' ? 'en-GB' : locale()).format(
    items.map(String),
  );
}

/** A puzzle's day is the same date wherever it is read. */
export function longDate(day: string): string {
  return new Date(day).toLocaleDateString(locale(), { dateStyle: 'long', timeZone: 'UTC' });
}

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString(locale(), { dateStyle: 'long', timeStyle: 'short' });
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function timeAgo(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ['second', Infinity];
  return new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(
    -Math.floor(ms / size),
    unit,
  );
}
