// The pieces on the tiles. Those that share a cell are shrunk and spread out.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CatEvent, Cell, Mouse as MouseId } from '../../../generated/protocol';
import { Cat, CatGhost } from '../art/Cat';
import { Mouse } from '../art/Mouse';
import { Box, Cheese } from '../art/Props';
import { cellCentre, tileOf, translate } from '../model/geometry';
import { BOX_CELL, type Snapshot } from '../model/snapshot';
import { TileLayer } from './Maze';
import { walkPiece } from './motion';

interface Piece {
  id: string;
  cell: Cell;
  art: VNode;
}

function piecesOf({ box, lastSeen, cheeses, mice, cat }: Snapshot): Piece[] {
  const pieces: Piece[] = [];
  if (box) pieces.push({ id: 'box', cell: BOX_CELL, art: <Box open={box !== 'closed'} /> });
  if (lastSeen && lastSeen !== cat) pieces.push({ id: 'seen', cell: lastSeen, art: <CatGhost /> });
  for (const cell of cheeses) pieces.push({ id: `cheese-${cell}`, cell, art: <Cheese /> });
  if (cat) pieces.push({ id: 'cat', cell: cat, art: <Cat /> });
  for (const { mouse, cell } of mice)
    pieces.push({ id: mouse, cell, art: <Mouse mouse={mouse} /> });
  return pieces;
}

function offsetInCell(index: number, crowd: number): string {
  if (crowd === 1) return 'scale(.88)';
  const angle = (index / crowd - 3 / 8) * 2 * Math.PI;
  const offset = { x: 14 * Math.cos(angle), y: 14 * Math.sin(angle) };
  return `${translate(offset)} scale(${crowd === 2 ? 0.7 : 0.56})`;
}

function pathOf(id: string, event: CatEvent | null): Cell[] | null {
  if (event?.type === 'cat_moved' && id === 'cat') return event.path;
  return event?.type === 'mouse_moved' && id === event.mouse ? event.path : null;
}

interface FigureProps {
  piece: Piece;
  place: string;
  path: Cell[] | null;
  lifted: boolean;
}

function Figure({ piece, place, path, lifted }: FigureProps): VNode {
  const walker = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (path && walker.current) walkPiece(walker.current, path);
  }, [path]);
  return (
    <g transform={translate(cellCentre(piece.cell))} data-piece={piece.id} data-at={piece.cell}>
      <g class="upright" ref={walker}>
        <g transform={place}>
          <ellipse class="qc-shadow" cy="20" rx="19" ry="6" />
          <g class={lifted ? 'qc-lifted' : undefined}>{piece.art}</g>
        </g>
      </g>
    </g>
  );
}

interface Props {
  snapshot: Snapshot;
  event: CatEvent | null;
  selected: MouseId | undefined;
}

export function Pieces({ snapshot, event, selected }: Props): VNode {
  const pieces = piecesOf(snapshot);
  const figure = (piece: Piece): VNode => {
    const crowd = pieces.filter(({ cell }) => cell === piece.cell);
    return (
      <Figure
        key={piece.id}
        piece={piece}
        place={offsetInCell(crowd.indexOf(piece), crowd.length)}
        path={pathOf(piece.id, event)}
        lifted={piece.id === selected}
      />
    );
  };
  return (
    <TileLayer draw={(tile) => pieces.filter(({ cell }) => tileOf(cell) === tile).map(figure)} />
  );
}
