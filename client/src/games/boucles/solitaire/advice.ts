// What the board points out: a lesson's move, or a hint in its two steps.
import { useState } from 'preact/hooks';
import type { TableProps } from '../../../game-kit/contract';
import type { BouclesAction, BouclesView, Square } from '../../../generated/protocol';
import { placeOf, ROWS, SIDE } from '../board/geometry';
import type { Line } from '../board/Prompt';
import { gameText } from '../text';
import { rungOf } from './rungs';

/** Two opposite corners. */
export type Area = [Square, Square];

export interface Advice {
  line: Line;
  move?: BouclesAction;
  /** Where to look, at a hint's first step. */
  area?: Area;
  /** In a lesson: the only cells that are shown. */
  only?: Square[];
  /** Goes on to its second step. */
  showMove?(): void;
}

function cellsOf(move: BouclesAction): Square[] {
  if (move.type === 'swap') return [move.a, move.b];
  return move.type === 'rotate' ? [move.cell] : [];
}

function loopsOn({ cells }: BouclesView, square: Square): number {
  return new Set(cells.find(({ cell }) => cell === square)?.segments.map(({ loop }) => loop)).size;
}

/** The board's two-by-two block that holds the cell, so that the cell is not always in one corner. */
function areaAround(cell: Square): Area {
  const { x, y } = placeOf(cell);
  const at = (step: number): Square =>
    ROWS.flat()[(y - (y % 2) + step) * SIDE + x - (x % 2) + step] ?? cell;
  return [at(0), at(1)];
}

function describeHint(hint: BouclesAction): string {
  const words = gameText().solitaire;
  if (hint.type === 'swap') return words.hintSwap({ a: hint.a, b: hint.b });
  return hint.type === 'rotate' ? words.hintTurn({ cell: hint.cell, turns: hint.turns }) : '';
}

export function useAdvice({
  scene: { view },
  options,
  seat,
  outcome,
}: TableProps<'boucles'>): Advice | null {
  const [revealed, reveal] = useState(0);
  const { solitaire: words, ladder } = gameText();
  const { hint } = view;
  if (outcome) return null;
  const move = seat ? rungOf(options)?.move : undefined;
  if (move && view.changed > 0) return { line: { lead: ladder.lesson, detail: ladder.astray } };
  if (move) {
    const onALoop = view.cells.filter(({ segments }) => segments.some(({ loop }) => loop > 0));
    return {
      line: { lead: ladder.lesson, detail: ladder[move.type === 'swap' ? 'swap' : 'turn'] },
      move,
      only: [...cellsOf(move), ...onALoop.map(({ cell }) => cell)],
    };
  }
  if (hint && (revealed === view.hints_used || !seat))
    return { line: { lead: words.hint, detail: describeHint(hint) }, move: hint };
  const [cell] = hint ? cellsOf(hint).sort((a, b) => loopsOn(view, b) - loopsOn(view, a)) : [];
  if (cell) {
    const area = areaAround(cell);
    const [from, to] = area;
    const loops = loopsOn(view, cell);
    const detail = loops > 1 ? words.loopsMeet({ loops, from, to }) : words.makeRoom({ from, to });
    return { line: { lead: words.lookAt, detail }, area, showMove: () => reveal(view.hints_used) };
  }
  return null;
}
