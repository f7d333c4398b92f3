// What a pointer does over the board: dragging a piece, and pointing at a loop.
import { useRef, useState } from 'preact/hooks';
import type { BouclesCell, Square } from '../../../generated/protocol';
import type { Pointing } from '../board/Cells';
import { ENDS_PIECE } from '../board/Face';
import {
  CELL,
  onCell,
  type Point,
  pointsAlong,
  SIDE,
  segmentCurve,
  squareAt,
} from '../board/geometry';
import type { PieceInput } from './input';

/** In cells. A finger that moves less than this is tapping. */
const DRAG_FROM = 0.25;
/** In SVG units. */
const POINTING_REACH = 8;

export interface Drag {
  from: Square;
  over: Square | null;
  by: Point;
}

type GridEvent = MouseEvent & { currentTarget: Element };

/** In cells, from the top left of the board. */
function spotOf({ currentTarget, clientX, clientY }: GridEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (SIDE * (clientX - left)) / width, y: (SIDE * (clientY - top)) / height };
}

const squareUnder = ({ x, y }: Point): Square | null => squareAt(Math.floor(x), Math.floor(y));

function loopUnder(cells: BouclesCell[], spot: Point): number | null {
  const laid = cells.find(({ cell }) => cell === squareUnder(spot));
  if (!laid) return null;
  const distance = ({ x, y }: Point): number => Math.hypot(x - spot.x * CELL, y - spot.y * CELL);
  const [nearest] = laid.segments
    .slice(laid.piece === ENDS_PIECE ? 1 : 0)
    .map(({ ports, loop }) => {
      const points = pointsAlong(onCell(laid.cell, segmentCurve(...ports, laid.turns)), 24);
      return { loop, gap: Math.min(...points.map(distance)) };
    })
    .sort((a, b) => a.gap - b.gap);
  return nearest && nearest.gap <= POINTING_REACH ? nearest.loop : null;
}

interface PointerOptions {
  cells: BouclesCell[];
  input: PieceInput;
  playing: boolean;
  onPick: (loop: number | null) => void;
}

export function usePointer({ cells, input, playing, onPick }: PointerOptions): {
  drag: Drag | null;
  pointing: Pointing;
} {
  const grip = useRef<{ from: Square; at: Point; dragging: boolean } | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const letGo = (): void => {
    grip.current = null;
    setDrag(null);
  };

  const pointing: Pointing = {
    onPointerDown: (event) => {
      const at = spotOf(event);
      const from = squareUnder(at);
      if (playing && from && event.isPrimary && event.button === 0)
        grip.current = { from, at, dragging: false };
    },
    onPointerMove: (event) => {
      const spot = spotOf(event);
      const pressed = grip.current;
      if (!event.isPrimary) return;
      if (!pressed) return onPick(event.pointerType === 'touch' ? null : loopUnder(cells, spot));
      const by = { x: spot.x - pressed.at.x, y: spot.y - pressed.at.y };
      if (!pressed.dragging && Math.hypot(by.x, by.y) < DRAG_FROM) return;
      pressed.dragging = true;
      // Capturing also keeps the release from counting as a tap on a cell.
      event.currentTarget.setPointerCapture(event.pointerId);
      onPick(null);
      setDrag({ from: pressed.from, over: squareUnder(spot), by });
    },
    onPointerUp: (event) => {
      if (!event.isPrimary) return;
      const pressed = grip.current;
      const to = squareUnder(spotOf(event));
      if (pressed?.dragging && to && to !== pressed.from) input.swap(pressed.from, to);
      letGo();
    },
    onPointerCancel: letGo,
    onPointerLeave: (event) => {
      if (!grip.current?.dragging) letGo();
      if (event.pointerType !== 'touch') onPick(null);
    },
    // A long press is the start of a slow drag, not a call for the browser's menu.
    onContextMenu: (event) => {
      if (grip.current) event.preventDefault();
    },
  };
  return { drag, pointing };
}
