// Turns the server's runs into curves to draw, and into the moment at which each is reached.
import type { Port, Run, Square } from '../../../generated/protocol';
import { borderCurve, type Curve, facesBorder, onCell, segmentCurve } from '../board/geometry';
import type { Dye } from '../board/Yarn';

/** The time for the piece to land, before the ends start to move. */
export const LANDING_MS = 200;
const LEG_MS = 190;
const LONGEST_RUN_MS = 1800;

/** A segment of a piece, or a turn at the border. */
export interface Leg {
  cell: Square;
  from: Port;
  to: Port;
  border: boolean;
}

export function legsOf({ steps }: Run): Leg[] {
  return steps.flatMap(({ cell, from, to }) => {
    const segment = { cell, from, to, border: false };
    return facesBorder(cell, to)
      ? [segment, { cell, from: to, to: to ^ 1, border: true }]
      : segment;
  });
}

export function curvesOf(run: Run, turnsOn: (cell: Square) => number): Curve[] {
  return legsOf(run).map(({ cell, from, to, border }) =>
    onCell(cell, border ? borderCurve(from) : segmentCurve(from, to, turnsOn(cell))),
  );
}

export function runMs(run: Run): number {
  return Math.min(LONGEST_RUN_MS, LEG_MS * legsOf(run).length);
}

/** When one of these runs covers the given leg, in either direction. */
export function growthOf(runs: Run[], { cell, from, to, border }: Leg): Dye['grows'] {
  for (const run of runs) {
    const legs = legsOf(run);
    const index = legs.findIndex(
      (leg) => leg.cell === cell && leg.border === border && [from, to].includes(leg.from),
    );
    if (index < 0) continue;
    const forMs = runMs(run) / legs.length;
    return { afterMs: LANDING_MS + index * forMs, forMs, backwards: legs[index]?.from !== from };
  }
  return undefined;
}
