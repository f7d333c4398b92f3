// What is known or guessed of the cat's place: the cloud, the cells in danger, and pencil marks.
import type { ComponentChildren, VNode } from 'preact';
import type { Cell } from '../../../generated/protocol';
import { Claws, PencilMark, Puff, Sparkle } from '../art/Traces';
import { CELLS, cellCentre, tileOf, translate } from './geometry';
import { TileLayer } from './Maze';
import type { Stage } from './stage';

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

export function Cloud({ stage }: { stage: Stage }): VNode {
  return <Scatter name="cloud" cells={stage.cloud} draw={() => <Puff />} />;
}

/** Over the cells on offer, so that a risky move still looks it. */
export function Signs({ stage }: { stage: Stage }): VNode {
  return (
    <>
      <Scatter name="sparkles" cells={stage.cloud} draw={twinkle} />
      <Scatter name="danger" cells={stage.danger} draw={claws} />
      <Scatter name="pencilled" cells={stage.pencilled} draw={() => <PencilMark />} />
    </>
  );
}
