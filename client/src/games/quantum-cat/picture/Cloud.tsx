// What is known or guessed of the cat's place: the cloud, the cells in danger, and pencil marks.
import type { ComponentChildren, VNode } from 'preact';
import type { Cell } from '../../../generated/protocol';
import { Claws, PencilMark, Puff, Sparkle } from '../art/Traces';
import { CELLS, cellCentre, tileOf, translate } from '../model/geometry';
import { type Grade, likelihoodGrade, riskGrade } from '../model/odds';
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

function claws(grade: Grade | undefined): VNode {
  return (
    <g data-grade={grade}>
      <rect x="-23" y="-23" width="46" height="46" rx="9" />
      <g transform="translate(-14 14) scale(.5)">
        <Claws count={grade} />
      </g>
    </g>
  );
}

/** With odds, each grade is one more layer, so the likeliest cells are the darkest. */
export function Cloud({ snapshot: { cloud, likelihood } }: { snapshot: Snapshot }): VNode {
  const from = (grade: Grade): Cell[] =>
    cloud.filter((cell) => (likelihoodGrade(likelihood, cell) ?? 0) >= grade);
  const isShaded = from(1).length > 0;
  return (
    <g data-shaded={isShaded}>
      <Scatter name="cloud" cells={cloud} draw={() => <Puff />} />
      {([2, 3] as const).map((grade) => (
        <Scatter key={grade} name="thicker" cells={from(grade)} draw={() => <Puff />} />
      ))}
    </g>
  );
}

/** Drawn over the legal moves' highlights, so that they do not hide the danger marks. */
export function Signs({ snapshot }: { snapshot: Snapshot }): VNode {
  const { cloud, risk, likelihood } = snapshot;
  const gradeOf = (cell: Cell): Grade | undefined => riskGrade(risk[cell] ?? 0);
  const sparkling = cloud.filter((cell) => (likelihoodGrade(likelihood, cell) ?? 3) === 3);
  return (
    <>
      <Scatter name="sparkles" cells={sparkling} draw={twinkle} />
      <Scatter name="danger" cells={CELLS.filter(gradeOf)} draw={(cell) => claws(gradeOf(cell))} />
      <Scatter name="pencilled" cells={snapshot.pencilled} draw={() => <PencilMark />} />
    </>
  );
}
