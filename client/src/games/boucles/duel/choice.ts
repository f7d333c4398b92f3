// The placement that the player to move is trying out, among the server's ghosts.
import { useState } from 'preact/hooks';
import type { TableProps } from '../../../game-kit/contract';
import type { DuelAction, Ghost } from '../../../generated/protocol';

export interface Choice {
  ghost: Ghost;
  /** Absent when this ghost may not be placed. */
  action: DuelAction | undefined;
  /** Selects a piece on offer, or turns it if it is already selected. */
  take(piece: number): void;
  turn(quarters: number): void;
}

export function useChoice({
  scene: { view, legal, events },
}: TableProps<'boucles_duel'>): Choice | null {
  const [tried, setTried] = useState<{ move: number; piece: number; turns: number } | null>(null);
  const wanted = tried?.move === events.length ? tried : legal[0];
  const ghost = view.ghosts.find(
    ({ piece, turns }) => piece === wanted?.piece && turns === wanted.turns,
  );
  if (!ghost || legal.length === 0) return null;

  const waysOf = (piece: number): Ghost[] => view.ghosts.filter((way) => way.piece === piece);
  const tryOut = (next: Ghost | undefined): void => {
    if (next) setTried({ move: events.length, piece: next.piece, turns: next.turns });
  };
  const turn = (quarters: number): void => {
    const ways = waysOf(ghost.piece);
    tryOut(ways[(ways.indexOf(ghost) + quarters) % ways.length]);
  };
  return {
    ghost,
    action: legal.find(({ piece, turns }) => piece === ghost.piece && turns === ghost.turns),
    take: (piece) => {
      if (piece === ghost.piece) turn(1);
      else tryOut(waysOf(piece)[0]);
    },
    turn,
  };
}
