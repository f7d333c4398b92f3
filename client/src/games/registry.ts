// The one list of games. Nothing else imports from a game's folder.
import type { GameEntry, GameSummary, Options } from '../game-kit/contract';
import type { ErrorCode, GameKind } from '../generated/protocol';
import type { ErrorSentences } from '../notices/problem';
import type { text } from '../text';
import { duelEntry, solitaireEntry } from './boucles/entry';
import { quantumCatEntry } from './quantum-cat/entry';
import { shuntEntry } from './shunt/entry';

/** In the order of the home page. */
const entries = {
  quantum_cat: quantumCatEntry,
  boucles: solitaireEntry,
  boucles_duel: duelEntry,
  shunt: shuntEntry,
};

export const registry: { [Kind in GameKind]: GameEntry<Kind> } = entries;

export const gameKinds = Object.keys(registry) as GameKind[];

export const summaries: GameSummary[] = [
  ...new Set(Object.values(registry).map(({ summary }) => summary)),
];

/** The games that a room with two seats can switch between. */
export const twoPlayerGames: GameKind[] = gameKinds.filter(
  (kind) => registry[kind].seats.length === 2,
);

export function isGameKind(name: string): name is GameKind {
  return Object.hasOwn(registry, name);
}

/** Like `registry[kind]`, but for a kind known only at run time it gives one type, not a union. */
export function entryOf<Kind extends GameKind>(kind: Kind): GameEntry<Kind> {
  return registry[kind];
}

/** A few words that mark a game under other rules than the usual. Empty if it is not. */
export function rulesMark({ game, options }: { game: GameKind; options: Options }): string {
  return registry[game].markRules?.(options) ?? '';
}

/** The sentences for the games' own error codes, in the current language. */
export function gameErrors(): ErrorSentences {
  return Object.assign({}, ...gameKinds.map((kind) => registry[kind].errors?.()));
}

type CodesOf<Entry> = Entry extends { errors(): infer Sentences } ? keyof Sentences : never;
type ExplainedCode = keyof ReturnType<typeof text>['errors'] | CodesOf<(typeof entries)[GameKind]>;
type MustBeEmpty<Codes extends never> = Codes;

/** A type error here names a code that neither the shell's text nor a game's has a sentence for. */
export type UnexplainedCode = MustBeEmpty<Exclude<ErrorCode, ExplainedCode>>;
