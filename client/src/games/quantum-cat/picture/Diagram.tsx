// A few cells from the top left of the board, to show one thing.
import type { ComponentChildren, VNode } from 'preact';
import type { Cell } from '../../../generated/protocol';
import { CELL, cellCentre, translate } from '../model/geometry';
import { Scenery } from './Scenery';
import { type Sketch, sketched } from './sketch';

interface Props extends Sketch {
  /** The cell in the top left corner, and how many are shown across and down. */
  frame: [Cell, number, number];
  marks?: Record<Cell, ComponentChildren>;
}

export function Diagram({ frame: [corner, across, down], marks = {}, ...sketch }: Props): VNode {
  const { x, y } = cellCentre(corner);
  const view = [x - CELL / 2 - 12, y - CELL / 2 - 12, across * CELL + 24, down * CELL + 24];
  return (
    <svg class="qc-diagram" viewBox={view.join(' ')} aria-hidden="true">
      <Scenery snapshot={sketched(sketch)} />
      {Object.entries(marks).map(([cell, mark]) => (
        <g key={cell} transform={translate(cellCentre(cell))}>
          {mark}
        </g>
      ))}
    </svg>
  );
}
