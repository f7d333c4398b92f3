// Numbers and dates in the page's language.
import { language } from './language';

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}

/** A puzzle's day is a UTC date, wherever it is read. */
export function longDate(day: string): string {
  const locale = navigator.languages.find(
    (tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language.value),
  );
  return new Date(day).toLocaleDateString(locale ?? language.value, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function timeAgo(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ['second', Infinity];
  return new Intl.RelativeTimeFormat(language.value, { numeric: 'auto' }).format(
    -Math.floor(ms / size),
    unit,
  );
}
