// The one list of games.
import type { GameKind } from '../generated/protocol';
import { duelEntry, solitaireEntry } from './boucles/box';
import type { GameBox, ShelfEntry } from './game';
import { quantumCatEntry } from './quantum-cat/box';
import { shuntEntry } from './shunt/box';

export const shelf: { [Kind in GameKind]: ShelfEntry<Kind> } = {
  quantum_cat: quantumCatEntry,
  boucles: solitaireEntry,
  boucles_duel: duelEntry,
  shunt: shuntEntry,
};

export const boxes: GameBox[] = [...new Set(Object.values(shelf).map(({ box }) => box))];

/** The games between which a room for two can move. */
export const gamesForTwo: GameKind[] = boxes.flatMap(({ starts }) =>
  starts.flatMap((start) => (start.way === 'invite' ? start.game : [])),
);

export function isGameKind(name: string): name is GameKind {
  return Object.hasOwn(shelf, name);
}

/** For the screens, which feed a table the frames of its own kind without knowing which it is. */
export function entryOf<Kind extends GameKind>(kind: Kind): ShelfEntry<Kind> {
  return shelf[kind];
}
