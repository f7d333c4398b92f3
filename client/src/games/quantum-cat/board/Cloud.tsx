// What is known or guessed of the cat's place: the cloud, the cells in danger, and pencil marks.
import type { ComponentChildren, VNode } from 'preact';
import type { Cell } from '../../../generated/protocol';
import { Claws, PencilMark, Puff, Sparkle } from '../art/Traces';
import { CELLS, cellCentre, tileOf, translate } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { TileLayer } from './Maze';

interface ScatterProps {
  name: string;
  cells: Cell[];
  draw: (cell: Cell) => ComponentChildren;
}

/** A drawing on each cell, which turns with its tile. */
export function Scatter({ name, cells, draw }: ScatterProps): VNode {
  const place = (cell: Cell): VNode => (
    <g key={cell} transform={translate(cellCentre(cell))} data-at={cell}>
      <g class="upright">{draw(cell)}</g>
    </g>
  );
  return (
    <g class={`qc-${name}`}>
      <TileLayer
        draw={(tile) => [...new Set(cells)].filter((cell) => tileOf(cell) === tile).map(place)}
      />
    </g>
  );
}

function twinkle(cell: Cell): VNode {
  return (
    <g class="twinkle" style={{ animationDelay: `${-(CELLS.indexOf(cell) % 7) * 0.4}s` }}>
      <Sparkle />
    </g>
  );
}

function claws(): VNode {
  return (
    <>
      <rect x="-26" y="-26" width="52" height="52" rx="9" />
      <g transform="translate(-15 15) scale(.46)">
        <Claws />
      </g>
    </>
  );
}

export function Cloud({ snapshot }: { snapshot: Snapshot }): VNode {
  return <Scatter name="cloud" cells={snapshot.cloud} draw={() => <Puff />} />;
}

/** Drawn over the legal moves' highlights, so that they do not hide the danger marks. */
export function Signs({ snapshot }: { snapshot: Snapshot }): VNode {
  return (
    <>
      <Scatter name="sparkles" cells={snapshot.cloud} draw={twinkle} />
      <Scatter name="danger" cells={snapshot.danger} draw={claws} />
      <Scatter name="pencilled" cells={snapshot.pencilled} draw={() => <PencilMark />} />
    </>
  );
}
