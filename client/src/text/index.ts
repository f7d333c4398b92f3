// The shell's text in the current language.
import type { AlertKind, Ending, Level } from '../generated/protocol';
import type { Text } from '../generated/text';
import { shellText } from '../i18n/current-language';
import { knownServer } from '../net/api';
import type { ErrorSentences, Problem } from '../notices/problem';

export const text = shellText;

/** The server says these. They are named here so that a missing one fails the build. */
export type ServerText = [
  Text['shell']['alerts'][AlertKind]['title' | 'body'],
  Text['shell']['preview']['invite' | 'watch'],
  Text[Exclude<keyof Text, 'shell'>]['summary']['title' | 'blurb'],
];

let gameErrors = (): ErrorSentences => ({});

/** The games are in a higher layer than this, so the app passes their sentences down at start-up. */
export function setGameErrors(source: () => ErrorSentences): void {
  gameErrors = source;
}

/** A newer server may send a code that this page lacks. Its English message is then shown. */
export function explain({ code, message, subject }: Problem): string {
  if (code === 'bad_option' && (subject === 'day' || subject === 'daily'))
    return text().daily.badDate;
  const sentences: ErrorSentences = { ...gameErrors(), ...text().errors };
  const sentence = sentences[code] ?? message ?? text().errors.unavailable;
  if (typeof sentence === 'function') return sentence({ subject: subject ?? '?' });
  const sharesLimits = code === 'too_fast' && knownServer.value?.untrusted_proxy;
  return sharesLimits ? `${sentence} ${text().server.untrustedProxy}` : sentence;
}

/** The sentence for an ending such as a resignation. Undefined if the game's own rules ended it. */
export function describeRoomEnding(reason: Ending, loser: string): string | undefined {
  const sentences: Partial<Record<Ending, string | ((values: { name: string }) => string)>> =
    text().endings;
  const sentence = sentences[reason];
  return typeof sentence === 'function' ? sentence({ name: loser }) : sentence;
}

/** A person's own name, or a bot's in the page's language. */
export function playerName({ name, bot }: { name: string | null; bot?: Level | null }): string {
  return bot ? text().bot.names[bot] : (name ?? text().waiting.freeSeat);
}
