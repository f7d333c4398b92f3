// The cloud: one shape over every cell where Milton may be, brighter where he is likelier.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Cell, Tile } from '../../../generated/protocol';
import { CAT_HEAD } from '../art/Cat';
import {
  CELL,
  cellCentre,
  disc,
  FACES,
  type Face,
  GAP,
  gridOf,
  HEADINGS,
  neighbour,
  type Point,
  TILES,
  tileOf,
  turnFace,
} from '../model/geometry';
import { brightness } from '../model/odds';
import type { Snapshot } from '../model/snapshot';
import { Scatter, TileLayer } from './layers';
import { piecesOf } from './Pieces';

/** The body stands at over 2:1 against every floor, and the edge at over 3:1. Odds only add light. */
const BODY = '#794de3';
const EDGE = '#e2d2ff';
/** From a cell's centre: how far the solid middle goes, and how far out the puffs sit on it. */
const CORE = 16;
const PUFF_AT = 11;
const FAINTEST_GLOW = 0.02;

function box(from: Point, to: Point): string {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  return `M${left} ${Math.min(from.y, to.y)}H${right}V${Math.max(from.y, to.y)}H${left}Z`;
}

/** One cell's part: it reaches out to its clouded neighbours, and billows on its other sides. */
function part(cell: Cell, cloud: Set<Cell | undefined>): string {
  const centre = cellCentre(cell);
  const isJoined = (face: Face): boolean => cloud.has(neighbour(cell, face));
  const reach = (face: Face): number => {
    const next = neighbour(cell, face);
    if (!next || !isJoined(face)) return CORE;
    return CELL / 2 + 0.5 + (tileOf(next) === tileOf(cell) ? 0 : GAP / 2);
  };
  const side = (face: Face): string => {
    const right = turnFace(face, 1);
    const at = (ahead: number, aside: number): Point => ({
      x: centre.x + HEADINGS[face].x * ahead + HEADINGS[right].x * aside,
      y: centre.y + HEADINGS[face].y * ahead + HEADINGS[right].y * aside,
    });
    if (isJoined(face)) {
      const diagonal = neighbour(neighbour(cell, face) ?? cell, right);
      const isFilled = isJoined(right) && cloud.has(diagonal);
      const band = box(at(-CORE, -CORE), at(reach(face), isFilled ? reach(right) : CORE));
      // In a bend, puffs round off the inside corner.
      const bend = [at(13, 13), at(26, PUFF_AT), at(PUFF_AT, 26)].map((centre) => disc(centre, 12));
      return isJoined(right) && !isFilled ? band + bend.join('') : band;
    }
    const flanks = [turnFace(face, -1), right].map((flank, index) => {
      const sign = index ? 1 : -1;
      if (!isJoined(flank)) return disc(at(10, sign * 10), 13);
      // Across a gutter, one more puff closes the gap.
      const gutter =
        reach(flank) > CELL / 2 + 1 ? disc(at(PUFF_AT - 1, sign * reach(flank)), 12) : '';
      return disc(at(PUFF_AT, sign * 21), 12) + gutter;
    });
    return disc(at(PUFF_AT - 1, 0), 15) + flanks.join('');
  };
  return FACES.map(side).join('');
}

/** A paler puff, on some of the cells that have cloud to their east, so that a wide cloud is not flat. */
function billow(cell: Cell, cloud: Set<Cell | undefined>): string {
  const { x, y } = gridOf(cell);
  if ((x + 3 * y) % 4 !== 0 || x % 3 === 2 || !cloud.has(neighbour(cell, 'e'))) return '';
  const centre = cellCentre(cell);
  const puff = (along: number, radius: number): string =>
    disc({ x: centre.x + along, y: centre.y + 17 - radius }, radius);
  const base = box({ x: centre.x + 2, y: centre.y + 5 }, { x: centre.x + 58, y: centre.y + 17 });
  return puff(2, 9) + puff(21, 17) + puff(42, 13) + puff(58, 8) + base;
}

export function Cloud({ cloud, likelihood }: Pick<Snapshot, 'cloud' | 'likelihood'>): VNode {
  const spot = useId();
  const cells = new Set<Cell | undefined>(cloud);
  const on = (tile: Tile): Cell[] => cloud.filter((cell) => tileOf(cell) === tile);
  const shapes = new Map(
    TILES.map((tile) => [tile, on(tile).reduce((shape, cell) => shape + part(cell, cells), '')]),
  );
  const light = brightness(likelihood);
  // Every outline lies under every body, so only the outside of the whole shape keeps one.
  const outline = (tile: Tile): VNode | false =>
    Boolean(shapes.get(tile)) && (
      <g fill="none" stroke-linejoin="round">
        <path d={shapes.get(tile)} stroke={BODY} stroke-opacity=".3" stroke-width="15" />
        <path d={shapes.get(tile)} stroke={EDGE} stroke-width="5" />
      </g>
    );
  const body = (tile: Tile): VNode | false =>
    Boolean(shapes.get(tile)) && <path d={shapes.get(tile)} fill={BODY} />;
  const billows = (tile: Tile): VNode | false =>
    Boolean(shapes.get(tile)) && (
      <path
        d={on(tile)
          .map((cell) => billow(cell, cells))
          .join('')}
        fill={EDGE}
        fill-opacity=".13"
      />
    );
  // A glow runs into its neighbours', but not out of the cloud.
  const glow = (cell: Cell): VNode => (
    <path
      key={cell}
      d={disc(cellCentre(cell), FACES.every((face) => cells.has(neighbour(cell, face))) ? 50 : 36)}
      fill={`url(#${spot})`}
      fill-opacity={((light[cell] ?? 0) ** 0.75).toFixed(2)}
    />
  );
  const glows = (tile: Tile): VNode[] =>
    on(tile)
      .filter((cell) => (light[cell] ?? 0) > FAINTEST_GLOW)
      .map(glow);
  return (
    <g class="qc-cloud">
      <radialGradient id={spot}>
        <stop offset=".1" stop-color="#fce8ff" />
        <stop offset=".5" stop-color="#dfa8ff" stop-opacity=".66" />
        <stop offset="1" stop-color="#d09bff" stop-opacity="0" />
      </radialGradient>
      <TileLayer draw={outline} />
      <TileLayer draw={body} />
      <TileLayer draw={billows} />
      <TileLayer draw={glows} />
    </g>
  );
}

/** Milton's shadow, on the few cells where he is likeliest, unless a piece stands there. */
export function Shadows({ snapshot }: { snapshot: Snapshot }): VNode {
  const taken = piecesOf(snapshot).map(({ cell }) => cell);
  const likeliest = Object.entries(brightness(snapshot.likelihood))
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3)
    .flatMap(([cell, light]) => (light > 0.5 && !taken.includes(cell) ? cell : []));
  const shadow = (): VNode => (
    <g transform="translate(0 -3) scale(.8)">
      <path d={CAT_HEAD} fill="#24104f" fill-opacity=".85" />
      <path d="M-18-7Q-11-13-5-4Q-13 0-18-7ZM18-7Q11-13 5-4Q13 0 18-7Z" fill="#d5f28a" />
      <path
        d="M-4 7q0-4.5 4.5-4.5t4 4.5q-1 2-4 4v1.5M.5 17.5v.1"
        fill="none"
        stroke={EDGE}
        stroke-width="2.6"
        stroke-linecap="round"
      />
    </g>
  );
  return <Scatter cells={snapshot.cat ? [] : likeliest} draw={shadow} />;
}
