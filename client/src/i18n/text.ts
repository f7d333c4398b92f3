// The words that all games share, in the current language.
import type { Problem } from '../net/refusal';
import { en } from './en';
import { fr } from './fr';
import { translated } from './language';

export const text = translated({ en, fr });

/** A newer server may send a code that this page lacks: its English sentence then serves. */
export function explain({ code, message, subject }: Problem): string {
  const known: Partial<Record<string, string>> = text().errors;
  const sentence = known[code] ?? message ?? text().errors.unavailable;
  return subject && /_(option|piece)$/.test(code) ? `${sentence} (${subject})` : sentence;
}
