// What taps and keys mean: pick a piece, then tap it to turn it, or tap another to swap them.
import { useState } from 'preact/hooks';
import type { BouclesAction, Square } from '../../../generated/protocol';
import { useShortcut } from '../../../ui/keys';

export interface SelectedPiece {
  cell: Square;
  /** Once it has been turned, a tap elsewhere selects that piece, to avoid swaps by accident. */
  turned: boolean;
}

export interface PieceInput {
  selected: SelectedPiece | null;
  tap(cell: Square): void;
  turn(cell: Square, turns: number): void;
  swap(a: Square, b: Square): void;
  /** Plays an action, and clears the selection. */
  play(action: BouclesAction): void;
  putDown(): void;
}

export function usePieceInput(
  enqueue: (action: BouclesAction) => void,
  playing: boolean,
): PieceInput {
  const [selected, setSelected] = useState<SelectedPiece | null>(null);
  useShortcut('Escape', () => setSelected(null));

  const play = (action: BouclesAction, after: SelectedPiece | null = null): void => {
    if (!playing) return;
    enqueue(action);
    setSelected(after);
  };
  const turn = (cell: Square, turns: number): void =>
    play({ type: 'rotate', cell, turns }, { cell, turned: true });
  const swap = (a: Square, b: Square): void => play({ type: 'swap', a, b });
  const tap = (cell: Square): void => {
    if (selected?.cell === cell) turn(cell, 1);
    else if (selected && !selected.turned) swap(selected.cell, cell);
    else setSelected({ cell, turned: false });
  };
  return {
    selected: playing ? selected : null,
    tap,
    turn,
    swap,
    play,
    putDown: () => setSelected(null),
  };
}
