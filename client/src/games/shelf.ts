// The one list of games.
import type { GameKind } from '../generated/protocol';
import type { GameBox } from './game';
import { quantumCatBox } from './quantum-cat/box';

export const shelf: { [Kind in GameKind]: GameBox<Kind> } = {
  quantum_cat: quantumCatBox,
};
