// The nine slabs: their floors, and what is painted on them, which shows through the cloud.
import type { VNode } from 'preact';
import type { Tile } from '../../../generated/protocol';
import { BOARD, disc, GAP, MARGIN, TILE, tileCentre, translate } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { TileLayer } from './layers';

export const NIGHT = '#080b12';
const ORIGIN = { x: 0, y: 0 };
const HALF = TILE / 2;

/** Dark enough for the cloud to stand at 2:1 against each, and none of them violet. */
const FLOORS: Record<Tile, string> = {
  nw: '#143842',
  n: '#3b3020',
  ne: '#183a26',
  w: '#432623',
  centre: '#2c333d',
  e: '#173150',
  sw: '#2e361a',
  s: '#113936',
  se: '#422b19',
};

/** None looks the same after a quarter turn, so that a turning tile can be followed. */
const LANDMARKS: Record<Tile, string> = {
  // A flask, a magnet, a bulb, a test tube, a magnifying glass, a prism, a wave and a spark.
  nw: 'M-17-52H17M-11-52V-16L-42 40Q-46 52-34 52H34Q46 52 42 40L11-16V-52M-29 18H29',
  n: 'M-42-46V8a42 42 0 0 0 84 0V-46H17V8a17 17 0 0 1-34 0V-46ZM-42-24H-17M17-24H42',
  ne: 'M-15 30Q-15 16-25 5a35 35 0 1 1 50 0Q15 16 15 30ZM-14 42H14M-8 53H8M-10-10 0 4 10-10M0 4V30',
  w: 'M8-54 50-22M15-48-42 26a17 17 0 0 0 28 21L43-27M-16-8H28',
  centre: disc(ORIGIN, 62) + disc(ORIGIN, 50),
  e: `${disc({ x: -12, y: -12 }, 36)}M14 14 50 50M-33-14q2-17 19-19`,
  sw: 'M0-44 44 36H-44ZM-60 6-21-6M21-6 60-14M24 0 62 2M28 7 60 18',
  s: 'M-58 0Q-44-70-29 0T0 0 29 0 58 0M-58 46H58',
  se: 'M14-56-34 10H-4L-14 56 34-10H4Z',
};

export function Floors(): VNode {
  const slab = { x: -HALF - 1, y: -HALF - 1, width: TILE + 2, height: TILE + 2, rx: 9 };
  return (
    <TileLayer
      draw={(tile) => (
        <g transform={translate(tileCentre(tile))}>
          <rect {...slab} transform="translate(0 3.5)" fill="#000" opacity=".7" />
          <rect
            {...slab}
            fill={FLOORS[tile]}
            stroke="#fff"
            stroke-opacity=".2"
            stroke-width="1.5"
          />
        </g>
      )}
    />
  );
}

function Bolts(): VNode {
  const corner = (angle: number): VNode => (
    <g
      key={angle}
      transform={`rotate(${angle}) translate(${HALF} ${HALF})`}
      stroke={NIGHT}
      stroke-width="1.5"
    >
      <path d="M0-34V-8Q0 0-8 0H-34Z" fill="#6c7787" />
      <circle cx="-12.5" cy="-12.5" r="6" fill="#c3ccd8" />
      <path d="M-16-9-9-16" stroke-width="2" />
    </g>
  );
  return <>{[0, 90, 180, 270].map(corner)}</>;
}

/** The gutters are darkened again here, so that the tiles still part under the cloud. */
export function Markings({ spins }: Pick<Snapshot, 'spins'>): VNode {
  const gutters = [1, 2].map((place) => MARGIN + place * (TILE + GAP) - GAP / 2);
  const [from, to] = [MARGIN, BOARD - MARGIN];
  const paint = (tile: Tile): VNode => (
    <g transform={translate(tileCentre(tile))} fill="none" stroke="#fff" stroke-linecap="round">
      <path d="M-30-88V88M30-88V88M-88-30H88M-88 30H88" stroke-opacity=".2" stroke-width="1.2" />
      <path
        d={LANDMARKS[tile]}
        transform={`rotate(${90 * (spins[tile] ?? 0)})`}
        stroke-opacity=".075"
        stroke-width="6"
        stroke-linejoin="round"
      />
      {tile === 'centre' && <Bolts />}
    </g>
  );
  return (
    <>
      <path
        d={gutters.map((at) => `M${at} ${from}V${to}M${from} ${at}H${to}`).join('')}
        stroke={NIGHT}
        stroke-opacity=".85"
        stroke-width={GAP - 3}
      />
      <TileLayer draw={paint} />
    </>
  );
}
