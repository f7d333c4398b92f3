// A replay's hindsight: where the cat walked, and where a mouse had a close call.
import type { VNode } from 'preact';
import type { Cell, Footprint } from '../../../generated/protocol';
import { PawPrint } from '../art/Props';
import { Whisker } from '../art/Traces';
import { cellCentre, FACES, neighbour, tileOf } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { Scatter } from './Cloud';
import { TileLayer } from './Maze';

interface Stride {
  from: Cell;
  to: Cell;
  index: number;
}

/** A step between two tiles that have since turned apart is drawn as a dotted leap. */
function Thread({ from, to, opacity }: Stride & { opacity: number }): VNode {
  const [a, b] = [cellCentre(from), cellCentre(to)];
  const joined = FACES.some((face) => neighbour(from, face) === to);
  const bow = joined ? 0.12 : 0.22;
  const bend = `${(a.x + b.x) / 2 + (b.y - a.y) * bow} ${(a.y + b.y) / 2 - (b.x - a.x) * bow}`;
  const d = `M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}`;
  return (
    <g opacity={opacity}>
      {joined && <path class="edge" d={d} />}
      <path class={joined ? 'step' : 'leap'} d={d} />
    </g>
  );
}

/** The latest round that the cat ended on each cell. */
function restsOf(trail: Footprint[]): Map<Cell, number> {
  const rests = trail.filter(({ round }, index) => trail[index + 1]?.round !== round);
  return new Map(rests.map(({ cell, round }) => [cell, round]));
}

export function Trail({ snapshot: { trail } }: { snapshot: Snapshot }): VNode {
  const strides = trail.flatMap(({ cell: to }, index): Stride[] => {
    const from = trail[index - 1]?.cell;
    return from && from !== to ? [{ from, to, index }] : [];
  });
  const thread = (stride: Stride): VNode => (
    <Thread key={stride.index} {...stride} opacity={0.5 + (0.5 * stride.index) / trail.length} />
  );
  const rests = restsOf(trail);
  const stop = (cell: Cell): VNode => (
    <>
      <circle r={rests.get(cell) ? 14 : 11} />
      {rests.get(cell) ? (
        <text y="5.5">{rests.get(cell)}</text>
      ) : (
        <g class="paw" transform="scale(.28)">
          <PawPrint />
        </g>
      )}
    </>
  );
  return (
    <>
      <g class="qc-thread">
        <TileLayer draw={(tile) => strides.filter(({ to }) => tileOf(to) === tile).map(thread)} />
      </g>
      <Scatter name="trail" cells={trail.map(({ cell }) => cell)} draw={stop} />
    </>
  );
}

export function TrailSample(): VNode {
  return (
    <g class="qc-thread">
      <path class="step" d="M-22 18Q-16-6 0 0T22-18" />
      <circle r="9" fill="#1259c9" />
    </g>
  );
}

export function NearMisses({ snapshot }: { snapshot: Snapshot }): VNode {
  const mark = (): VNode => (
    <g transform="translate(18 -18) scale(.55)">
      <Whisker />
    </g>
  );
  return <Scatter name="near-misses" cells={snapshot.nearMisses} draw={mark} />;
}
