// Numbers, plurals, lists and dates in the page's language.
import { language } from './current-language';

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}

export function formatPercent(share: number): string {
  return share.toLocaleString(language.value, { style: 'percent' });
}

/** A word's forms by CLDR plural category. Each language gives those that it uses. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export function plural(count: number, forms: Forms): string {
  return forms[new Intl.PluralRules(language.value).select(count)] ?? forms.other;
}

export function ordinal(rank: number, forms: Forms): string {
  const rules = new Intl.PluralRules(language.value, { type: 'ordinal' });
  return forms[rules.select(rank)] ?? forms.other;
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(language.value, { style: 'narrow' }).format(items);
}

/** With the word for "and". */
export function formatAll(items: (string | number)[]): string {
  return new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value).format(
    items.map(String),
  );
}

/** An error's sentence, followed in brackets by what the server says is at fault. */
export function withSubject(sentence: string): (subject?: string) => string {
  return (subject) => (subject ? `${sentence} (${subject})` : sentence);
}

/** The page's language, in the browser's region if it has one for it. */
function locale(): string {
  const isRegional = (tag: string): boolean =>
    /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language.value);
  return navigator.languages.find(isRegional) ?? language.value;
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
  return new Intl.RelativeTimeFormat(language.value, { numeric: 'auto' }).format(
    -Math.floor(ms / size),
    unit,
  );
}
