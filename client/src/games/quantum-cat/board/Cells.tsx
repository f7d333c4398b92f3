// The board as a grid of labelled buttons, for the mouse, the finger and the keyboard alike.

import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../generated/protocol';
import { shortcutOf } from '../../../ui/keys';
import { BOARD, CELL, cellCentre, type Face, neighbour, type Point, ROWS } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import type { Taps } from '../model/taps';
import { cellDescriber } from '../sentences/cells';
import { gameText } from '../text';

const ARROWS: Partial<Record<string, Face>> = {
  ArrowUp: 'n',
  ArrowRight: 'e',
  ArrowDown: 's',
  ArrowLeft: 'w',
};

/** The CSS that places a square HTML element over a point of the SVG. */
export function squareOver({ x, y }: Point, size: number): Record<string, string> {
  const share = (length: number): string => `${(100 * length) / BOARD}%`;
  return {
    left: share(x - size / 2),
    top: share(y - size / 2),
    width: share(size),
    height: share(size),
  };
}

interface Props {
  snapshot: Snapshot;
  taps: Taps;
  onTap: (cell: Cell) => void;
}

export function Cells({ snapshot, taps, onTap }: Props): VNode {
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState<Cell>('e5');

  const moveFocus = (event: KeyboardEvent, from: Cell): void => {
    const face = ARROWS[shortcutOf(event)];
    if (!face) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-cell="${neighbour(from, face)}"]`)?.focus();
  };

  // A tap moves the cursor first, so that must cost two buttons and not all of them.
  const button = useMemo(() => {
    const describe = cellDescriber(snapshot);
    const draw = (cell: Cell, isCursor: boolean): VNode => {
      const { pieces, label } = describe(cell, taps.get(cell));
      return (
        <td key={cell} style={squareOver(cellCentre(cell), CELL)}>
          <button
            type="button"
            data-cell={cell}
            data-tap={taps.get(cell)?.kind}
            tabIndex={isCursor ? 0 : -1}
            data-focus-home={isCursor ? 'board' : undefined}
            aria-label={label}
            title={pieces || undefined}
            onFocus={() => setCursor(cell)}
            onKeyDown={(event) => moveFocus(event, cell)}
            onClick={() => onTap(cell)}
          />
        </td>
      );
    };
    const plain = new Map(ROWS.flat().map((cell) => [cell, draw(cell, false)]));
    return (cell: Cell, isCursor: boolean) => (isCursor ? draw(cell, true) : plain.get(cell));
  }, [snapshot, taps, onTap]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
    <table ref={grid} class="qc-cells" role="grid" aria-label={gameText().board.label}>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row[0]}>{row.map((cell) => button(cell, cell === cursor))}</tr>
        ))}
      </tbody>
    </table>
  );
}
