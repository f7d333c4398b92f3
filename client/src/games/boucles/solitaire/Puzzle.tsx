// The solitaire's board: the loops in their colours, the selected piece, and the hint.
import type { VNode } from 'preact';
import type { BouclesAction, Layout, Port, Square } from '../../../generated/protocol';
import { ICONS } from '../../../ui/Icon';
import { Board, type Tile } from '../board/Board';
import { Cells } from '../board/Cells';
import { centreOf } from '../board/geometry';
import type { Dye } from '../board/Yarn';
import type { Advice, Area } from './advice';
import { describeLoopCell } from './describe';
import type { PieceInput } from './input';
import { usePointer } from './pointer';

interface Props {
  layout: Layout;
  colours: string[];
  picked: number | null;
  onPick: (loop: number | null) => void;
  input: PieceInput;
  playing: boolean;
  advice: Advice | null;
  pending: BouclesAction | null;
}

/** Shows the pending move at once. The colours change when the server answers. */
function anticipate(tile: Tile, pending: BouclesAction | null): Tile {
  if (pending?.type === 'rotate' && pending.cell === tile.cell)
    return { ...tile, spin: pending.turns };
  if (pending?.type !== 'swap') return tile;
  return {
    ...tile,
    cell: { [pending.a]: pending.b, [pending.b]: pending.a }[tile.cell] ?? tile.cell,
  };
}

function Ring({ cell, kind, turns }: { cell: Square; kind: string; turns?: number }): VNode {
  const { x, y } = centreOf(cell);
  return (
    <g class={`bc-ring ${kind}`} transform={`translate(${x} ${y})`}>
      <rect class="edge" x="-50" y="-50" width="100" height="100" rx="11" />
      <rect x="-50" y="-50" width="100" height="100" rx="11" />
      {turns && (
        <g transform="translate(40 -40)">
          <circle r="19" />
          <path d={ICONS.clockwise} transform="scale(1.1) translate(-12 -12)" />
          {turns > 1 && (
            <text x="-80" y="80">
              ×{turns}
            </text>
          )}
        </g>
      )}
    </g>
  );
}

function HintMark({ hint }: { hint: BouclesAction }): VNode | null {
  if (hint.type === 'rotate') return <Ring cell={hint.cell} kind="hinted" turns={hint.turns} />;
  if (hint.type !== 'swap') return null;
  const [a, b] = [centreOf(hint.a), centreOf(hint.b)];
  const d = `M${a.x} ${a.y}L${b.x} ${b.y}`;
  return (
    <>
      <Ring cell={hint.a} kind="hinted" />
      <Ring cell={hint.b} kind="hinted" />
      <g class="bc-ring hinted">
        <path class="edge" d={d} />
        <path class="link" d={d} />
        <circle cx={a.x} cy={a.y} r="11" />
        <circle cx={b.x} cy={b.y} r="11" />
      </g>
    </>
  );
}

function AreaMark({ area }: { area: Area }): VNode {
  const [from, to] = [centreOf(area[0]), centreOf(area[1])];
  const box = {
    x: from.x - 50,
    y: from.y - 50,
    width: to.x - from.x + 100,
    height: to.y - from.y + 100,
  };
  return (
    <g class="bc-ring hinted">
      <rect class="edge" {...box} rx="11" />
      <rect {...box} rx="11" />
    </g>
  );
}

export function Puzzle(props: Props): VNode {
  const { layout, colours, picked, onPick, input, playing, advice, pending } = props;
  const { drag, pointing } = usePointer({ cells: layout.cells, input, playing, onPick });
  const laidOn = (square: Square) => layout.cells.find(({ cell }) => cell === square);
  const dye = (loop: number): Dye => ({
    colour: colours[loop] ?? '',
    picked: picked === null ? undefined : loop === picked,
  });
  const isFaded = (cell: Square): boolean => advice?.only?.includes(cell) === false;
  const borderDye = (cell: Square, port: Port): Dye =>
    isFaded(cell)
      ? { colour: 'transparent' }
      : dye(laidOn(cell)?.segments.find(({ ports }) => ports.includes(port))?.loop ?? 0);
  const tiles = layout.cells.map(
    ({ segments, changed, ...laid }): Tile => ({
      ...laid,
      strands: segments.map(({ ports, loop }) => ({ ports, dye: dye(loop) })),
      look: isFaded(laid.cell) ? 'faded' : changed ? 'changed' : undefined,
      dragged: drag?.from === laid.cell ? drag.by : undefined,
    }),
  );
  const marks = (
    <>
      {advice?.move && <HintMark hint={advice.move} />}
      {advice?.area && <AreaMark area={advice.area} />}
      {drag?.over && <Ring cell={drag.over} kind="held" />}
      {!drag && input.selected && <Ring cell={input.selected.cell} kind="held" turns={1} />}
    </>
  );
  return (
    <Board
      tiles={tiles.map((tile) => anticipate(tile, pending))}
      borderDye={borderDye}
      marks={marks}
    >
      <Cells
        describe={(cell) => describeLoopCell(cell, laidOn(cell))}
        selected={input.selected?.cell}
        onTap={(cell) => isFaded(cell) || input.tap(cell)}
        onTurn={(cell, turns) => isFaded(cell) || input.turn(cell, turns)}
        pointing={pointing}
      />
    </Board>
  );
}
