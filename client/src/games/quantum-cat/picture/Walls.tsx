// The walls. Those of a tile are one path, so they join. A doorway and a barrier differ by shape.
import type { VNode } from 'preact';
import type { Tile } from '../../../generated/protocol';
import { CAT_HEAD } from '../art/Cat';
import { cellOf, edgeCentre, edgeEnds, type Point, tileOf, translate } from '../model/geometry';
import type { Wall } from '../model/snapshot';
import { TileLayer } from './layers';
import { NIGHT } from './Slabs';

const TOP = '#e8dcbc';
const SIDE = '#9a8156';
const HUM = '#5ff0e6';
const THICKNESS = 6.5;
/** How much of the middle of a wall a doorway takes, and a barrier's field, as shares of it. */
const DOORWAY = 0.4;
const FIELD = 0.94;

function along([from, to]: [Point, Point], share: number, aside = 0): string {
  const x = from.x + (to.x - from.x) * share + (from.x === to.x ? aside : 0);
  const y = from.y + (to.y - from.y) * share + (from.y === to.y ? aside : 0);
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function masonry({ edge, hole, barrier }: Wall): string {
  const ends = edgeEnds(edge);
  const gap = barrier ? FIELD : Number(hole) * DOORWAY;
  const stretch = (from: number, to: number): string => `M${along(ends, from)}L${along(ends, to)}`;
  return gap ? stretch(0, (1 - gap) / 2) + stretch((1 + gap) / 2, 1) : stretch(0, 1);
}

function field({ edge }: Wall): string {
  const zigzag = [0, -4, 4, -4, 4, -4, 4, 0];
  const point = (aside: number, index: number): string =>
    along(edgeEnds(edge), 0.12 + (0.76 * index) / (zigzag.length - 1), aside);
  return `M${zigzag.map(point).join('L')}`;
}

/** It stays upright, whichever way its wall runs. */
function Doorway(): VNode {
  const arch = 'M-7.5 7V-1.5a7.5 7.5 0 0 1 15 0V7';
  return (
    <g class="upright" stroke-linecap="butt">
      <path d={arch} fill={NIGHT} stroke={NIGHT} stroke-width="7.5" />
      <path d={arch} stroke={SIDE} stroke-width="4.5" transform="translate(0 2)" />
      <path d={arch} stroke={TOP} stroke-width="4.5" />
    </g>
  );
}

/** A barrier bears the head of the only one who can pass it. */
function CatOnly(): VNode {
  return (
    <g class="upright">
      <g transform="scale(.42)" stroke={NIGHT} stroke-width="5" stroke-linecap="round">
        <path d={CAT_HEAD} fill={HUM} />
        <path d="M-10-3V4M10-3V4" stroke-width="6" />
      </g>
    </g>
  );
}

function TileWalls({ walls }: { walls: Wall[] }): VNode {
  const stone = walls.map(masonry).join('');
  const fields = walls.flatMap((wall) => (wall.barrier ? field(wall) : [])).join('');
  const opening = ({ edge, hole }: Wall): VNode => (
    <g key={edge} transform={translate(edgeCentre(edge))}>
      {hole ? <Doorway /> : <CatOnly />}
    </g>
  );
  return (
    <g fill="none" stroke-linecap="square" stroke-linejoin="round" stroke-width={THICKNESS}>
      <path
        d={stone}
        stroke="#000"
        stroke-opacity=".3"
        stroke-width="10"
        transform="translate(2.5 4.5)"
      />
      {fields && (
        <g stroke-linecap="round">
          <path class="qc-hum" d={fields} stroke={HUM} stroke-opacity=".4" stroke-width="13" />
          <path d={fields} stroke={NIGHT} stroke-opacity=".8" />
          <path d={fields} stroke={HUM} stroke-width="2.6" />
        </g>
      )}
      <path d={stone} stroke={NIGHT} stroke-width={THICKNESS + 4} transform="translate(0 .4)" />
      <path d={stone} stroke={SIDE} transform="translate(.6 1.5)" />
      <path d={stone} stroke={TOP} stroke-width={THICKNESS - 0.5} transform="translate(-.5 -1)" />
      {walls.filter(({ hole, barrier }) => hole || barrier).map(opening)}
    </g>
  );
}

export function Walls({ walls }: { walls: Wall[] }): VNode {
  const draw = (tile: Tile): VNode => (
    <TileWalls walls={walls.filter(({ edge }) => tileOf(cellOf(edge)) === tile)} />
  );
  return <TileLayer draw={draw} />;
}
