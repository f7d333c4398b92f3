// Where cells, tiles and walls lie in the picture, and where they go when a tile turns.
import type { Cell, Edge, Rotation, Tile } from '../../../generated/protocol';

export const CELL = 60;
export const TILE = 3 * CELL;
export const GAP = 10;
export const MARGIN = 14;
export const BOARD = 3 * TILE + 2 * GAP + 2 * MARGIN;
/** A rim wall stands inside its own tile, so that two can be seen back to back. */
const RIM_INSET = 4.5;

export const TILES: Tile[] = ['nw', 'n', 'ne', 'w', 'centre', 'e', 'sw', 's', 'se'];
export const FACES = ['n', 'e', 's', 'w'] as const;
export type Face = (typeof FACES)[number];

/** As on a screen, y grows downwards. */
export interface Point {
  x: number;
  y: number;
}

export const HEADINGS: Record<Face, Point> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

const COLUMNS = 'abcdefghi';

function cellAt({ x, y }: Point): Cell {
  return `${COLUMNS.charAt(x)}${9 - y}`;
}

export function gridOf(cell: Cell): Point {
  return { x: COLUMNS.indexOf(cell.charAt(0)), y: 9 - Number(cell.charAt(1)) };
}

/** From the top row down. */
export const ROWS: Cell[][] = [...COLUMNS].map((_, y) =>
  [...COLUMNS].map((_, x) => cellAt({ x, y })),
);
export const CELLS: Cell[] = ROWS.flat();

export function neighbour(cell: Cell, face: Face): Cell | undefined {
  const { x, y } = gridOf(cell);
  return ROWS[y + HEADINGS[face].y]?.[x + HEADINGS[face].x];
}

export function tileOf(cell: Cell): Tile {
  const { x, y } = gridOf(cell);
  return TILES[Math.floor(y / 3) * 3 + Math.floor(x / 3)] ?? 'centre';
}

function middleOf(tile: Tile): Point {
  const index = TILES.indexOf(tile);
  return { x: (index % 3) * 3 + 1, y: Math.floor(index / 3) * 3 + 1 };
}

export function cellCentre(cell: Cell): Point {
  const along = (index: number): number =>
    MARGIN + (index + 0.5) * CELL + Math.floor(index / 3) * GAP;
  const { x, y } = gridOf(cell);
  return { x: along(x), y: along(y) };
}

export function tileCentre(tile: Tile): Point {
  return cellCentre(cellAt(middleOf(tile)));
}

export function cellOf(edge: Edge): Cell {
  return edge.slice(0, 2);
}

export function faceOf(edge: Edge): Face {
  return FACES.find((face) => edge.endsWith(face)) ?? 'n';
}

export function turnFace(face: Face, quarters: number): Face {
  return FACES[(FACES.indexOf(face) + quarters + 4) % 4] ?? face;
}

/** The names of one boundary, from the cell on either side of it. */
export function bothSides(edge: Edge): Edge[] {
  const beyond = neighbour(cellOf(edge), faceOf(edge));
  return beyond ? [edge, beyond + turnFace(faceOf(edge), 2)] : [edge];
}

/** A wall runs between two corners of its cell, so walls that meet are joined. */
export function edgeEnds(edge: Edge): [Point, Point] {
  const centre = cellCentre(cellOf(edge));
  const tile = tileCentre(tileOf(cellOf(edge)));
  const within = (offset: number): number =>
    Math.sign(offset) * Math.min(Math.abs(offset), TILE / 2 - RIM_INSET);
  const { x, y } = HEADINGS[faceOf(edge)];
  const corner = (side: number): Point => ({
    x: tile.x + within(centre.x - tile.x + ((x || side) * CELL) / 2),
    y: tile.y + within(centre.y - tile.y + ((y || side) * CELL) / 2),
  });
  return [corner(-1), corner(1)];
}

export function edgeCentre(edge: Edge): Point {
  const [from, to] = edgeEnds(edge);
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function quartersOf({ way }: Rotation): number {
  return way === 'clockwise' ? 1 : -1;
}

export function turnCell(cell: Cell, rotation: Rotation): Cell {
  if (tileOf(cell) !== rotation.tile) return cell;
  const middle = middleOf(rotation.tile);
  const { x, y } = gridOf(cell);
  const sign = quartersOf(rotation);
  return cellAt({ x: middle.x - sign * (y - middle.y), y: middle.y + sign * (x - middle.x) });
}

/** The cell after this many clockwise quarter turns of its tile. The number may be negative. */
export function turnCellBy(cell: Cell, quarters: number): Cell {
  if (quarters % 4 === 0) return cell;
  return turnCellBy(turnCell(cell, { tile: tileOf(cell), way: 'clockwise' }), (quarters - 1) % 4);
}

export function turnEdge(edge: Edge, rotation: Rotation): Edge {
  if (tileOf(cellOf(edge)) !== rotation.tile) return edge;
  return turnCell(cellOf(edge), rotation) + turnFace(faceOf(edge), quartersOf(rotation));
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** A circle as part of an SVG path, drawn clockwise so that it merges with what it overlaps. */
export function disc({ x, y }: Point, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 1`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}
