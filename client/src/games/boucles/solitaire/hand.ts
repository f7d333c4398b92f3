// What taps and keys mean: pick a piece, then tap it to turn it, or tap another to swap them.
import { useState } from 'preact/hooks';
import type { BouclesAction, Square } from '../../../generated/protocol';
import { useWindowEvent } from '../../../ui/window-event';

export interface Held {
  cell: Square;
  /** Once it has been turned, a tap elsewhere picks that piece: nobody swaps by accident. */
  turned: boolean;
}

export interface Hand {
  held: Held | null;
  tap(cell: Square): void;
  turn(cell: Square, turns: number): void;
  swap(a: Square, b: Square): void;
  /** Plays an action, and puts down whatever was held. */
  play(action: BouclesAction): void;
  putDown(): void;
}

export function useHand(enqueue: (action: BouclesAction) => void, playing: boolean): Hand {
  const [held, hold] = useState<Held | null>(null);
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Escape') hold(null);
  });

  const play = (action: BouclesAction, after: Held | null = null): void => {
    if (!playing) return;
    enqueue(action);
    hold(after);
  };
  const turn = (cell: Square, turns: number): void =>
    play({ type: 'rotate', cell, turns }, { cell, turned: true });
  const swap = (a: Square, b: Square): void => play({ type: 'swap', a, b });
  const tap = (cell: Square): void => {
    if (held?.cell === cell) turn(cell, 1);
    else if (held && !held.turned) swap(held.cell, cell);
    else hold({ cell, turned: false });
  };
  return { held: playing ? held : null, tap, turn, swap, play, putDown: () => hold(null) };
}
