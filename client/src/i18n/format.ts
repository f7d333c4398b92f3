// Numbers and dates in the page's language.
import { language } from './language';

export function figure(value: number): string {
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
