// Where cells, ports and curves lie in the picture. A cell is 100 wide, and `a6` is at the origin.
import type { Port, Square } from '../../../generated/protocol';

export interface Point {
  x: number;
  y: number;
}
export type Curve = [Point, Point, Point, Point];

export const CELL = 100;
export const SIDE = 6;
const FILES = 'abcdef';
const HALF = CELL / 2;
/** How far a port is from the middle of its side. */
const SPREAD = 19;
/** The handle, as a share of the radius, with which a cubic best follows a quarter circle. */
const ROUND = 0.552;

export function squareAt(column: number, row: number): Square | null {
  const file = FILES[column];
  return file && row >= 0 && row < SIDE ? `${file}${SIDE - row}` : null;
}

/** Column and row, from the top left. */
export function placeOf(cell: Square): Point {
  return { x: FILES.indexOf(cell.charAt(0)), y: SIDE - Number(cell.charAt(1)) };
}

export const ROWS: Square[][] = [6, 5, 4, 3, 2, 1].map((rank) =>
  [...FILES].map((file) => file + rank),
);

export function centreOf(cell: Square): Point {
  const { x, y } = placeOf(cell);
  return { x: x * CELL + HALF, y: y * CELL + HALF };
}

function plus(from: Point, step: Point, times = 1): Point {
  return { x: from.x + step.x * times, y: from.y + step.y * times };
}

function turned(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turned({ x: -point.y, y: point.x }, quarters - 1);
}

const inward = (port: Port): Point => turned({ x: 0, y: 1 }, port >> 1);

/** From the centre of its cell, and `depth` into it. */
export function portPoint(port: Port, depth = 0): Point {
  return turned({ x: port % 2 ? SPREAD : -SPREAD, y: depth - HALF }, port >> 1);
}

/** The port as it would lie if its piece were not turned. */
export function unturned(port: Port, turns: number): Port {
  return (port + 8 - 2 * turns) % 8;
}

function handle(from: Port, to: Port, turns: number): Point {
  const start = portPoint(from);
  const end = portPoint(to);
  const way = inward(from);
  if (from >> 1 === to >> 1) return portPoint(from, 30);
  // Asymmetric, since otherwise up to four such curves would cross at the exact centre.
  if ((from ^ to) === 4) return portPoint(from, unturned(from, turns) < 4 ? 82 : 22);
  return portPoint(from, ROUND * ((end.x - start.x) * way.x + (end.y - start.y) * way.y));
}

/** A segment, from the centre of its cell. */
export function segmentCurve(from: Port, to: Port, turns = 0): Curve {
  return [portPoint(from), handle(from, to, turns), handle(to, from, turns), portPoint(to)];
}

/** The turn that the border gives to a path that leaves by this port. */
export function borderCurve(port: Port): Curve {
  return [portPoint(port), portPoint(port, -22), portPoint(port ^ 1, -22), portPoint(port ^ 1)];
}

/** One of the thread's ends on an unturned piece, from its port to its tip. */
export function endCurve(port: Port): Curve {
  const tip = turned({ x: port % 2 ? -5 : 5, y: -17 }, port >> 1);
  return [portPoint(port), portPoint(port, 20), portPoint(port, 33), tip];
}

export function onCell(cell: Square, [a, b, c, d]: Curve): Curve {
  const centre = centreOf(cell);
  return [plus(centre, a), plus(centre, b), plus(centre, c), plus(centre, d)];
}

export function facesBorder(cell: Square, port: Port): boolean {
  const { x, y } = plus(placeOf(cell), inward(port), -1);
  return squareAt(x, y) === null;
}

export function pathOf(...curves: Curve[]): string {
  const spelled = (points: Point[]): string => points.map(({ x, y }) => `${x} ${y}`).join(' ');
  return curves
    .map(([start, ...rest], index) => `${index ? 'L' : 'M'}${spelled([start])}C${spelled(rest)}`)
    .join('');
}

export function pointsAlong([a, b, c, d]: Curve, count: number): Point[] {
  return Array.from({ length: count + 1 }, (_, index) => {
    const t = index / count;
    const u = 1 - t;
    const blend = (axis: 'x' | 'y'): number =>
      u ** 3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * d[axis];
    return { x: blend('x'), y: blend('y') };
  });
}
