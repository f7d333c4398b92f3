// The board that both modes share: its frame, the border's turns, and the pieces that lie on it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Port, Square } from '../../../generated/protocol';
import { Face, type Piece } from './Face';
import {
  borderCurve,
  CELL,
  facesBorder,
  onCell,
  type Point,
  placeOf,
  ROWS,
  SIDE,
} from './geometry';
import { type Dye, Yarn } from './Yarn';

const SLIDE_MS = 300;
const VIEW = `0 0 ${SIDE * CELL} ${SIDE * CELL}`;
const SQUARES = ROWS.flat();
const BORDER_TURNS = SQUARES.flatMap((cell) =>
  [0, 2, 4, 6].filter((port) => facesBorder(cell, port)).map((port) => ({ cell, port })),
);

export interface Tile extends Piece {
  cell: Square;
  look?: 'changed' | 'faded' | 'ghost' | 'latest';
  spin?: number;
  /** How far it has been dragged from its cell, in cells. */
  dragged?: Point;
}

function LaidTile({ cell, look, dragged, ...face }: Tile): VNode {
  const element = useRef<HTMLDivElement>(null);
  const pose = `${cell} ${(face.turns + (face.spin ?? 0)) % 4}`;
  const lastPose = useRef(pose);
  useLayoutEffect(() => {
    // A piece on the move passes over the others.
    if (lastPose.current !== pose) element.current?.animate({ zIndex: [2, 2] }, SLIDE_MS);
    lastPose.current = pose;
  }, [pose]);
  const { x, y } = placeOf(cell);
  const translate = `${(x + (dragged?.x ?? 0)) * 100}% ${(y + (dragged?.y ?? 0)) * 100}%`;
  return (
    <div
      ref={element}
      class={dragged ? 'bc-tile dragged' : 'bc-tile'}
      data-look={look}
      style={{ translate }}
    >
      <Face {...face} />
    </div>
  );
}

interface Props {
  tiles: Tile[];
  /** For the border's turn that starts at this even port. */
  borderDye: (cell: Square, port: Port) => Dye;
  /** Drawn over the pieces, in SVG units. */
  marks: ComponentChildren;
  /** The grid of cells. */
  children: ComponentChildren;
}

export function Board({ tiles, borderDye, marks, children }: Props): VNode {
  return (
    <div class="bc-board">
      <div class="bc-field">
        <svg class="bc-layer" viewBox={VIEW} aria-hidden="true">
          {SQUARES.map((cell) => {
            const { x, y } = placeOf(cell);
            return (
              <rect
                key={cell}
                class="bc-socket"
                x={x * CELL + 4}
                y={y * CELL + 4}
                width="92"
                height="92"
                rx="8"
              />
            );
          })}
          {BORDER_TURNS.map(({ cell, port }) => (
            <Yarn
              key={cell + port}
              curve={onCell(cell, borderCurve(port))}
              dye={borderDye(cell, port)}
            />
          ))}
          {[...'abcdef'].map((file, index) => (
            <g key={file} class="bc-coordinates">
              <text x={index * CELL + 11} y={SIDE * CELL + 12}>
                {file}
              </text>
              <text x="-12" y={index * CELL + 12}>
                {SIDE - index}
              </text>
            </g>
          ))}
        </svg>
        {/* In a fixed order, since moving a DOM node would interrupt its CSS transition. */}
        {[...tiles]
          .sort((a, b) => a.piece - b.piece)
          .map((tile) => (
            <LaidTile key={tile.piece} {...tile} />
          ))}
        <svg class="bc-layer bc-marks" viewBox={VIEW} aria-hidden="true">
          {marks}
        </svg>
        {children}
      </div>
    </div>
  );
}
