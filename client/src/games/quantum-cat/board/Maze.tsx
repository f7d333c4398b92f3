// The frame, the nine tiles and their walls.
import type { ComponentChildren, VNode } from 'preact';
import type { Tile } from '../../../generated/protocol';
import { MouseHole, WallBody } from '../art/Wall';
import {
  BOARD,
  CELL,
  CELLS,
  cellCentre,
  cellOf,
  edgeCentre,
  faceOf,
  gridOf,
  HEADINGS,
  MARGIN,
  ROWS,
  TILE,
  TILES,
  tileCentre,
  tileOf,
  translate,
} from '../model/geometry';
import type { Wall } from '../model/snapshot';

/** One group for each tile, which turns about that tile's centre. Children use board coordinates. */
export function TileLayer({ draw }: { draw: (tile: Tile) => ComponentChildren }): VNode {
  return (
    <g>
      {TILES.map((tile) => {
        const { x, y } = tileCentre(tile);
        return (
          <g key={tile} data-tile={tile} style={{ transformOrigin: `${x}px ${y}px` }}>
            {draw(tile)}
          </g>
        );
      })}
    </g>
  );
}

export function Frame(): VNode {
  // The tiles lie on a pale bed, so that the gaps between them are never taken for walls.
  const bed = BOARD - 2 * MARGIN + 4;
  return (
    <g class="qc-frame">
      <rect width={BOARD} height={BOARD} rx="18" />
      <rect class="bed" x={MARGIN - 2} y={MARGIN - 2} width={bed} height={bed} rx="9" />
      {ROWS.at(-1)?.map((cell) => (
        <text key={cell} x={cellCentre(cell).x} y={BOARD - 4}>
          {cell.charAt(0)}
        </text>
      ))}
      {ROWS.map(([cell = '']) => (
        <text key={cell} x={MARGIN / 2 - 1} y={cellCentre(cell).y + 4}>
          {cell.charAt(1)}
        </text>
      ))}
    </g>
  );
}

export function TileSquare({ tile, class: className }: { tile: Tile; class: string }): VNode {
  const { x, y } = tileCentre(tile);
  return (
    <rect class={className} x={x - TILE / 2} y={y - TILE / 2} width={TILE} height={TILE} rx="7" />
  );
}

function Floor({ tile }: { tile: Tile }): VNode {
  // The four cells beside a tile's middle: a pattern that a quarter turn leaves as it was.
  const shaded = CELLS.filter((cell) => {
    const { x, y } = gridOf(cell);
    return tileOf(cell) === tile && ((x % 3) + (y % 3)) % 2 === 1;
  });
  return (
    <g class={tile === 'centre' ? 'qc-floor fixed' : 'qc-floor'}>
      <TileSquare tile={tile} class="slab" />
      {shaded.map((cell) => {
        const { x, y } = cellCentre(cell);
        return (
          <rect
            key={cell}
            class="shade"
            x={x - CELL / 2}
            y={y - CELL / 2}
            width={CELL}
            height={CELL}
          />
        );
      })}
      <g class="qc-inlay" transform={translate(tileCentre(tile))}>
        {tile === 'centre' ? (
          [0, 60, 120].map((tilt) => (
            <ellipse key={tilt} rx="74" ry="27" transform={`rotate(${tilt})`} />
          ))
        ) : (
          <path d="M0-13Q2-2 13 0Q2 2 0 13Q-2 2-13 0Q-2-2 0-13Z" />
        )}
      </g>
    </g>
  );
}

export function Floors(): VNode {
  return <TileLayer draw={(tile) => <Floor tile={tile} />} />;
}

export function Walls({ walls }: { walls: Wall[] }): VNode {
  const draw = (tile: Tile): VNode[] =>
    walls
      .filter(({ edge }) => tileOf(cellOf(edge)) === tile)
      .sort((a, b) => Number(b.hole || b.barrier) - Number(a.hole || a.barrier))
      .map(({ edge, hole, barrier }) => (
        <g key={edge} transform={translate(edgeCentre(edge))}>
          <g transform={`rotate(${HEADINGS[faceOf(edge)].x * 90})`}>
            <WallBody hole={hole} barrier={barrier} />
          </g>
          {hole && (
            <g class="upright">
              <MouseHole />
            </g>
          )}
        </g>
      ));
  return <TileLayer draw={draw} />;
}
