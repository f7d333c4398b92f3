// The words that all games share, in the current language.
import type { Ending, Level } from '../generated/protocol';
import { translated } from '../i18n/language';
import type { Problem } from '../notices/problem';
import { en } from './en';
import { fr } from './fr';

export const text = translated({ en, fr });

/** A newer server may send a code that this page lacks: its English sentence then serves. */
export function explain({ code, message, subject }: Problem): string {
  const known: Partial<Record<string, string>> = text().errors;
  const sentence = known[code] ?? message ?? text().errors.unavailable;
  return subject && /_(option|piece)$/.test(code) ? `${sentence} (${subject})` : sentence;
}

/** The sentence for an ending outside the rules, and undefined for one that a game tells itself. */
export function describeRoomEnding(reason: Ending, loser: string): string | undefined {
  const sentences: Partial<Record<Ending, (name: string) => string>> = text().endings;
  return sentences[reason]?.(loser);
}

/** A person's own name, or a bot's in the page's language. */
export function playerName({ name, bot }: { name: string | null; bot?: Level | null }): string {
  return bot ? text().bot.name(text().bot.levels[bot]) : (name ?? text().waiting.freeSeat);
}
