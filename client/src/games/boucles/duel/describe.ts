// Sentences for the duel's cells, moves, prompts and results.
import type { TableProps } from '../../../game-kit/contract';
import { describeOutsideEnding, noWinner } from '../../../game-kit/Result';
import type { DuelCell, Ghost, Outcome, Seat, Square, Unlaid } from '../../../generated/protocol';
import { describePiece, joined, portName } from '../board/describe';
import type { Line } from '../board/Prompt';
import { describeSeat, gameText } from '../text';
import type { Choice } from './choice';

type DuelTable = TableProps<'boucles_duel'>;

export function nameOf({ players }: DuelTable, seat: Seat): string {
  return players[seat]?.name ?? describeSeat(seat).name;
}

export function describeUnlaid({ piece, segments }: Unlaid): string {
  return describePiece(
    piece,
    segments.map((ports) => ({ ports })),
  );
}

export function describeDuelCell(
  cell: Square,
  laid: DuelCell | undefined,
  table: DuelTable,
): string {
  const { empty, facedBy } = gameText().duel;
  if (laid) {
    const segments = laid.segments.map(({ ports, run_by }) => ({
      ports,
      note: run_by && nameOf(table, run_by),
    }));
    return `${cell}, ${describePiece(laid.piece, segments)}`;
  }
  const ends = table.scene.view.ends.filter((end) => end.cell === cell);
  return joined(
    [
      cell,
      empty,
      ...ends.map(({ seat, port }) => facedBy({ name: nameOf(table, seat), port: portName(port) })),
    ],
    ', ',
  );
}

export function duelLine(table: DuelTable, choice: Choice | null): Line {
  const { duel } = gameText();
  if (table.replay) return { lead: '', detail: describePlacement(table) || duel.opening };
  if (!choice)
    return { lead: '', detail: table.turn ? duel.turnOf({ name: nameOf(table, table.turn) }) : '' };
  if (!choice.action) return { lead: duel.notThisWay, detail: duel.closesTooSoon };
  return { lead: duel.yourTurn, detail: choice.ghost.closes ? duel.mustClose : duel.choose };
}

export function describeGhost(table: DuelTable, { runs, closes }: Ghost): string {
  if (closes) return '';
  return joined(
    runs.map(({ seat, points, steps }) =>
      gameText().duel.wouldScore({
        name: nameOf(table, seat),
        points,
        cell: steps.at(-1)?.cell ?? '',
      }),
    ),
  );
}

export function describePlacement(table: DuelTable): string {
  const { placed, scored, closed } = gameText().duel;
  const last = table.scene.events.at(-1);
  if (!last) return '';
  const scores = last.runs.map(({ seat, points }) => scored({ name: nameOf(table, seat), points }));
  return joined([
    placed({ name: nameOf(table, last.seat), cell: last.cell }),
    last.closes ? closed : joined(scores),
  ]);
}

export function describeEnding(table: DuelTable, { winner, reason }: Outcome): Line {
  const { duel } = gameText();
  const [first, second] = table.scene.view.ends;
  const [won, lost] = winner === first.seat ? [first, second] : [second, first];
  const lead = won.seat === table.seat ? duel.youWin : duel.wins({ name: nameOf(table, won.seat) });
  const outside = describeOutsideEnding(
    reason,
    table.players[lost.seat] ?? describeSeat(lost.seat),
  );
  if (outside) return { lead: winner ? lead : noWinner(reason, duel.draw), detail: outside };
  return {
    lead,
    detail: joined([
      duel.closed,
      duel.score({ high: won.score, low: lost.score }),
      won.score === lost.score && duel.tie,
    ]),
  };
}
