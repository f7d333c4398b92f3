// What is drawn for the player's choice: where pieces can go, at what cost, and at what risk.
import type { VNode } from 'preact';
import type { Cell, Rotation, Tile } from '../../../generated/protocol';
import { INK } from '../art/Cat';
import { PawToken } from '../art/Props';
import { TILE, tileCentre, translate } from '../model/geometry';
import type { Gesture } from '../model/gesture';
import { type Grade, riskGrade } from '../model/odds';
import type { Snapshot } from '../model/snapshot';
import type { Tap, Taps } from '../model/taps';
import { Scatter, TileLayer } from '../picture/layers';
import { piecesOf } from '../picture/Pieces';
import { NIGHT } from '../picture/Slabs';

const MINT = '#8ff5cf';
const GOLD = '#ffd24a';

/** Each grade of risk has a shape of its own, as well as a colour. */
const SIGNS = [
  { shape: 'M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0', fill: MINT },
  { shape: 'M0-16 16 0 0 16-16 0Z', fill: '#ffe066' },
  { shape: 'M0-18 17 12H-17Z', fill: '#ffa24d' },
  { shape: 'M-6-15H6L15-6V6L6 15H-6L-15 6V-6Z', fill: '#ff6b6b' },
] as const;

export function Sign({ grade, label }: { grade?: Grade; label: string | number }): VNode {
  const { shape, fill } = SIGNS[grade ?? 0];
  return (
    <>
      <path d={shape} fill={fill} stroke={NIGHT} stroke-width="2.5" stroke-linejoin="round" />
      <text y="7" text-anchor="middle" font-size="19" font-weight="800" fill={INK}>
        {label}
      </text>
    </>
  );
}

function Ring({ colour, isBold }: { colour: string; isBold?: boolean }): VNode {
  return (
    <circle
      r={isBold ? 31 : 27}
      fill={colour}
      fill-opacity={isBold ? 0.85 : 0.16}
      stroke={colour}
      stroke-width="3"
    />
  );
}

interface Props {
  snapshot: Snapshot;
  taps: Taps;
  gesture: Gesture;
}

function occupiedCells(snapshot: Snapshot): Set<Cell> {
  return new Set(piecesOf(snapshot).map(({ cell }) => cell));
}

/** Under the pieces: rings round those that a tap would choose or eat, and dots on bare cells. */
export function Offers({ snapshot, taps, gesture }: Props): VNode {
  const occupied = occupiedCells(snapshot);
  const chosen = snapshot.mice.find(({ mouse }) => 'mouse' in gesture && mouse === gesture.mouse);
  const mark = (cell: Cell): VNode | false => {
    const { kind, isQuiet, play } = taps.get(cell) as Tap;
    if (cell === chosen?.cell) return <Ring colour={MINT} isBold />;
    if (gesture.mode === 'ask') {
      if (cell === gesture.to) return <Sign label="?" />;
      return kind === 'select' && Boolean(play) && <Ring colour={MINT} isBold />;
    }
    if (kind === 'meal' || kind === 'eat') return <Ring colour={GOLD} />;
    if (kind === 'place') return <Ring colour={MINT} />;
    if (gesture.mode === 'aim' ? cell === gesture.route.to : !isQuiet || chosen) return false;
    if (occupied.has(cell)) return kind === 'reach' && <Ring colour={MINT} />;
    return <circle r="4.5" fill={MINT} fill-opacity=".85" />;
  };
  return (
    <g class="qc-offers">
      <Scatter cells={[...taps.keys()]} draw={mark} />
    </g>
  );
}

/** Over the pieces: each move's price and risk, and the risk that each mouse runs where it is. */
export function Prices({ snapshot, taps, gesture }: Props): VNode {
  const occupied = occupiedCells(snapshot);
  // Once the cat has aimed, its other choices step back to dots.
  const priced = [...taps].filter(
    ([, tap]) => gesture.mode !== 'aim' && !tap.isQuiet && (tap.cost ?? tap.token),
  );
  const price = (cell: Cell): VNode => {
    const { cost = 0, token, kind } = taps.get(cell) as Tap;
    const grade = kind === 'select' ? undefined : riskGrade(snapshot.risk[cell]);
    return (
      <g transform={occupied.has(cell) ? 'translate(-14 -15) scale(.85)' : undefined}>
        {token ? (
          <g transform="scale(.52)">
            <PawToken paws={token} />
          </g>
        ) : (
          <Sign grade={grade} label={cost} />
        )}
      </g>
    );
  };
  // The odds are those of the maze as it stands, so a preview of another has none.
  const isPreview = gesture.mode === 'rotate' && gesture.quarters !== 0;
  const atRisk = snapshot.mice.filter(({ cell }) => !isPreview && riskGrade(snapshot.risk[cell]));
  const warning = (cell: Cell): VNode => (
    <g transform="translate(18 16) scale(.78)" data-risk={riskGrade(snapshot.risk[cell])}>
      <Sign grade={riskGrade(snapshot.risk[cell])} label="!" />
    </g>
  );
  return (
    <g class="qc-offers">
      <Scatter cells={priced.map(([cell]) => cell)} draw={price} />
      <Scatter cells={atRisk.map(({ cell }) => cell)} draw={warning} />
    </g>
  );
}

/** An arrow round the middle of a tile. */
export function TurnArrow({ way }: Pick<Rotation, 'way'>): VNode {
  const arrow = 'M-40-22A46 46 0 0 1 40-22M41-41 40-22 23-30';
  return (
    <g
      transform={`scale(${way === 'clockwise' ? 1 : -1} 1)`}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {[0, 180].map((angle) => (
        <path
          key={angle}
          d={arrow}
          transform={`rotate(${angle})`}
          stroke="#fff"
          stroke-opacity=".6"
          stroke-width="5"
        />
      ))}
    </g>
  );
}

export function TurnedTiles({ rotations }: Pick<Snapshot, 'rotations'>): VNode {
  const arrow = ({ tile, way }: Rotation): VNode => (
    <g key={tile} transform={translate(tileCentre(tile))} data-turned={tile}>
      <TurnArrow way={way} />
    </g>
  );
  return <>{[...new Map(rotations.map((it) => [it.tile, it])).values()].map(arrow)}</>;
}

/** Outlines the tiles that can be lifted, or the one that is. */
export function TileOutlines({ tiles, isLifted }: { tiles: Tile[]; isLifted: boolean }): VNode {
  const outline = (tile: Tile): VNode | false =>
    tiles.includes(tile) && (
      <rect
        transform={translate(tileCentre(tile))}
        x={-TILE / 2 - 2}
        y={-TILE / 2 - 2}
        width={TILE + 4}
        height={TILE + 4}
        rx="10"
        fill="none"
        stroke={GOLD}
        stroke-width={isLifted ? 6 : 3.5}
        stroke-dasharray={isLifted ? undefined : '12 8'}
      />
    );
  return <TileLayer draw={outline} />;
}
