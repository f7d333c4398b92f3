// The board as a grid of labelled buttons, for the mouse, the finger and the keyboard alike.

import type { JSX, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Square } from '../../../generated/protocol';
import { shortcutOf } from '../../../ui/keys';
import { gameText } from '../text';
import { placeOf, ROWS, squareAt } from './geometry';

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export type Pointing = Pick<
  JSX.HTMLAttributes<HTMLTableElement>,
  | 'onPointerDown'
  | 'onPointerMove'
  | 'onPointerUp'
  | 'onPointerCancel'
  | 'onPointerLeave'
  | 'onContextMenu'
>;

interface Props {
  describe: (cell: Square) => string;
  onTap: (cell: Square) => void;
  /** The R key: one quarter turn, or three with Shift. */
  onTurn: (cell: Square, turns: number) => void;
  selected?: Square | null;
  pointing?: Pointing;
}

/** Each tap on a picked piece is a quarter turn, so quick taps on one cell all count. */
export function Cells({ describe, onTap, onTurn, selected, pointing }: Props): VNode {
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState<Square>('a6');

  const press = (event: KeyboardEvent, cell: Square): void => {
    const key = shortcutOf(event);
    if (key === 'r' && !event.repeat) onTurn(cell, event.shiftKey ? 3 : 1);
    const step = ARROWS[key];
    if (!step) return;
    event.preventDefault();
    const { x, y } = placeOf(cell);
    const next = squareAt(x + step[0], y + step[1]);
    grid.current?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  };

  const button = (cell: Square): VNode => (
    <td key={cell}>
      <button
        type="button"
        data-cell={cell}
        tabIndex={cell === cursor ? 0 : -1}
        data-focus-home={cell === cursor ? 'board' : undefined}
        aria-label={describe(cell)}
        aria-pressed={cell === selected || undefined}
        onFocus={() => setCursor(cell)}
        onKeyDown={(event) => press(event, cell)}
        onClick={() => onTap(cell)}
      />
    </td>
  );

  return (
    <table
      ref={grid}
      class="bc-cells"
      data-counts-taps
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
      role="grid"
      aria-label={gameText().board}
      {...pointing}
    >
      <tbody>
        {ROWS.map((row) => (
          <tr key={row[0]}>{row.map(button)}</tr>
        ))}
      </tbody>
    </table>
  );
}
