// The one list of games.

import type { GameEntry, GameSummary } from '../game-kit/contract';
import type { GameKind } from '../generated/protocol';
import { duelEntry, solitaireEntry } from './boucles/entry';
import { quantumCatEntry } from './quantum-cat/entry';
import { shuntEntry } from './shunt/entry';

export const registry: { [Kind in GameKind]: GameEntry<Kind> } = {
  quantum_cat: quantumCatEntry,
  boucles: solitaireEntry,
  boucles_duel: duelEntry,
  shunt: shuntEntry,
};

export const summaries: GameSummary[] = [
  ...new Set(Object.values(registry).map(({ summary }) => summary)),
];

/** The games between which a room for two can move. */
export const twoPlayerGames: GameKind[] = summaries.flatMap(({ starts }) =>
  starts.flatMap((start) => (start.type === 'invite' ? start.game : [])),
);

export function isGameKind(name: string): name is GameKind {
  return Object.hasOwn(registry, name);
}

/** For the screens, which feed a table the frames of its own kind without knowing which it is. */
export function entryOf<Kind extends GameKind>(kind: Kind): GameEntry<Kind> {
  return registry[kind];
}
