// The pieces on the tiles. Those that share a cell are shrunk and spread out.
import type { VNode } from 'preact';
import type { Cell, MouseView } from '../../../generated/protocol';
import { Cat, CatGhost, INK } from '../art/Cat';
import { type Mood, Mouse } from '../art/Mouse';
import { Box, Cheese } from '../art/Props';
import { cellCentre, tileOf, translate, turnCellBy } from '../model/geometry';
import { BOX_CELL, type Snapshot } from '../model/snapshot';
import { TileLayer } from './layers';

export interface Piece {
  /** It stays the same as the piece moves, or its tile turns. */
  id: string;
  cell: Cell;
  art: VNode;
  mood?: Mood;
}

function moodOf({ cell, resting }: MouseView, { cheering, cloud }: Snapshot): Mood {
  if (cheering) return 'cheering';
  if (resting) return 'chewing';
  return cloud.includes(cell) ? 'trembling' : 'calm';
}

export function Sighting({ round }: { round: number }): VNode {
  return (
    <>
      <g transform="scale(.86)">
        <CatGhost />
      </g>
      <rect x="-13" y="8" width="26" height="19" rx="9" fill="#ffe2c2" />
      <text y="23" text-anchor="middle" font-size="16" font-weight="800" fill={INK}>
        {round}
      </text>
    </>
  );
}

export function piecesOf(snapshot: Snapshot): Piece[] {
  const { box, sighting, cheeses, mice, cat, spins } = snapshot;
  const pieces: Piece[] = [];
  if (box) pieces.push({ id: 'box', cell: BOX_CELL, art: <Box open={box !== 'closed'} /> });
  if (sighting && sighting.cell !== cat)
    pieces.push({ id: 'seen', cell: sighting.cell, art: <Sighting round={sighting.round} /> });
  for (const cell of cheeses) {
    const id = `cheese-${turnCellBy(cell, -(spins[tileOf(cell)] ?? 0))}`;
    pieces.push({
      id,
      cell,
      art: (
        <g transform="scale(.86)">
          <Cheese />
        </g>
      ),
    });
  }
  if (cat) pieces.push({ id: 'cat', cell: cat, art: <Cat /> });
  for (const it of mice) {
    const mood = moodOf(it, snapshot);
    pieces.push({ id: it.mouse, cell: it.cell, mood, art: <Mouse mouse={it.mouse} mood={mood} /> });
  }
  return pieces;
}

function placeInCell(index: number, crowd: number): string {
  if (crowd === 1) return 'scale(1.06)';
  const angle = (index / crowd - 3 / 8) * 2 * Math.PI;
  const offset = { x: 14 * Math.cos(angle), y: 14 * Math.sin(angle) };
  return `${translate(offset)} scale(${crowd === 2 ? 0.76 : 0.6})`;
}

export function Pieces({ snapshot }: { snapshot: Snapshot }): VNode {
  const pieces = piecesOf(snapshot);
  const figure = (piece: Piece): VNode => {
    const { id, cell, art, mood } = piece;
    const crowd = pieces.filter((other) => other.cell === cell);
    return (
      <g key={id} transform={translate(cellCentre(cell))} data-piece={id} data-at={cell}>
        <g class="upright">
          <g transform={placeInCell(crowd.indexOf(piece), crowd.length)}>
            {id !== 'seen' && <ellipse cx="1" cy="17" rx="19" ry="6" fill-opacity=".35" />}
            <g data-mood={mood}>{art}</g>
          </g>
        </g>
      </g>
    );
  };
  return (
    <TileLayer draw={(tile) => pieces.filter(({ cell }) => tileOf(cell) === tile).map(figure)} />
  );
}
