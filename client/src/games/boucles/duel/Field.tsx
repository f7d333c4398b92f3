// The duel's board: the laid pieces, the two ends, and a preview (ghost) of the selected piece.
import type { VNode } from 'preact';
import type { TableProps } from '../../../game-kit/contract';
import type { DuelCell, Port, Seat, Square } from '../../../generated/protocol';
import { seatColour } from '../art/Token';
import { Board, type Tile } from '../board/Board';
import { Cells } from '../board/Cells';
import { ENDS_PIECE, type Strand } from '../board/Face';
import { type Dye, UNDYED } from '../board/Yarn';
import type { Choice } from './choice';
import { describeDuelCell } from './describe';
import { EndMark, Faced, Gain, Trail } from './Marks';
import { curvesOf, growthOf, type Leg, runMs } from './runs';

const isEnds = ({ piece }: DuelCell, index: number): boolean => piece === ENDS_PIECE && index === 0;

function ownerAt(laid: DuelCell, port: Port): Seat | null {
  const index = laid.segments.findIndex(({ ports }) => ports.includes(port));
  const segment = laid.segments[index];
  if (isEnds(laid, index)) return segment?.ports[0] === port ? 'first' : 'second';
  return segment?.run_by ?? null;
}

export function Field({
  table,
  choice,
}: {
  table: TableProps<'boucles_duel'>;
  choice: Choice | null;
}): VNode {
  const { view, events } = table.scene;
  const latest = events.at(-1);
  const mover = view.ends.find(({ seat }) => seat === table.turn);
  const laidOn = (square: Square) => view.cells.find(({ cell }) => cell === square);
  const turnsOn = (cell: Square): number => laidOn(cell)?.turns ?? choice?.ghost.turns ?? 0;

  const dye = (leg: Leg): Dye => {
    const laid = laidOn(leg.cell);
    if (!laid) return { colour: 'var(--socket)' };
    const owner = ownerAt(laid, leg.from);
    return owner ? { colour: seatColour(owner), grows: growthOf(latest?.runs ?? [], leg) } : UNDYED;
  };
  const strandsOf = (laid: DuelCell): Strand[] =>
    laid.segments.map(({ ports }, index) =>
      isEnds(laid, index)
        ? {
            ports,
            dye: { colour: seatColour('first') },
            otherDye: { colour: seatColour('second') },
          }
        : { ports, dye: dye({ cell: laid.cell, from: ports[0], to: ports[1], border: false }) },
    );
  const tiles = view.cells.map(
    (laid): Tile => ({
      ...laid,
      strands: strandsOf(laid),
      look: laid.cell === latest?.cell ? 'latest' : undefined,
    }),
  );
  if (choice && mover) {
    const { piece, turns, segments } = choice.ghost;
    const strands = segments.map((ports) => ({ ports, dye: UNDYED }));
    tiles.push({ cell: mover.cell, piece, turns, strands, look: 'ghost' });
  }

  const trails = (choice?.ghost.runs ?? []).map((run) => ({
    ...run,
    curves: curvesOf(run, turnsOn),
  }));
  const marks = (
    <>
      {mover && <Faced end={mover} />}
      {trails.map(({ seat, curves }) => (
        <Trail key={seat} seat={seat} curves={curves} />
      ))}
      {!latest?.closes &&
        view.ends.map((end) => {
          const run = latest?.runs.find(({ seat }) => seat === end.seat);
          const arrival = run && { curves: curvesOf(run, turnsOn), ms: runMs(run) };
          return <EndMark key={end.seat + events.length} end={end} arrival={arrival} />;
        })}
      {trails.map(({ seat, curves, points }) => {
        const last = curves.at(-1);
        return (
          last &&
          points > 0 && <Gain key={`${seat} gain`} seat={seat} last={last} points={points} />
        );
      })}
    </>
  );

  return (
    <Board
      tiles={tiles}
      borderDye={(cell, from) => dye({ cell, from, to: from ^ 1, border: true })}
      marks={marks}
    >
      <Cells
        describe={(cell) => describeDuelCell(cell, laidOn(cell), table)}
        onTap={(cell) => {
          if (cell === mover?.cell) choice?.turn(1);
        }}
        onTurn={(_, quarters) => choice?.turn(quarters)}
      />
    </Board>
  );
}
