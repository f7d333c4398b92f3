// The walls. Those of a tile are one path, so they join. A doorway and a barrier differ by shape.
import type { VNode } from 'preact';
import type { Tile } from '../../../generated/protocol';
import { cellOf, edgeCentre, edgeEnds, type Point, tileOf, translate } from '../model/geometry';
import type { Wall } from '../model/snapshot';
import { TileLayer } from './layers';
import { NIGHT } from './Slabs';

const TOP = '#e8dcbc';
const SIDE = '#9a8156';
const HUM = '#52cfc9';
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

/** A barrier's pane is unbroken, since no mouse passes it, and a spark runs along it. */
function field({ edge }: Wall): { pane: string; spark: string } {
  const ends = edgeEnds(edge);
  const zigzag = [0, -2, 2, -2, 2, -2, 2, -2, 2, 0];
  const point = (aside: number, index: number): string =>
    along(ends, 0.12 + (0.76 * index) / (zigzag.length - 1), aside);
  return {
    pane: `M${along(ends, 0.06)}L${along(ends, 0.94)}`,
    spark: `M${zigzag.map(point).join('L')}`,
  };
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

function TileWalls({ walls }: { walls: Wall[] }): VNode {
  const stone = walls.map(masonry).join('');
  const fields = walls.filter(({ barrier }) => barrier).map(field);
  const panes = fields.map(({ pane }) => pane).join('');
  const doorway = ({ edge }: Wall): VNode => (
    <g key={edge} transform={translate(edgeCentre(edge))}>
      <Doorway />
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
      {panes && (
        <g stroke-linecap="butt">
          <path class="qc-hum" d={panes} stroke={HUM} stroke-opacity=".3" stroke-width="16" />
          <path d={panes} stroke={NIGHT} stroke-width="11" />
          <path d={panes} stroke={HUM} stroke-width="8" />
          <path d={fields.map(({ spark }) => spark).join('')} stroke="#075a66" stroke-width="1.8" />
        </g>
      )}
      <path d={stone} stroke={NIGHT} stroke-width={THICKNESS + 4} transform="translate(0 .4)" />
      <path d={stone} stroke={SIDE} transform="translate(.6 1.5)" />
      <path d={stone} stroke={TOP} stroke-width={THICKNESS - 0.5} transform="translate(-.5 -1)" />
      {walls.filter(({ hole }) => hole).map(doorway)}
    </g>
  );
}

export function Walls({ walls }: { walls: Wall[] }): VNode {
  const draw = (tile: Tile): VNode => (
    <TileWalls walls={walls.filter(({ edge }) => tileOf(cellOf(edge)) === tile)} />
  );
  return <TileLayer draw={draw} />;
}
