// Puts cells, moves, prompts and results into sentences.

import type { SceneOf, TableProps } from '../../../game-kit/contract';
import type {
  BouclesCell,
  BouclesEvent,
  BouclesView,
  DuelCell,
  Ghost,
  Outcome,
  Port,
  Seat,
  Square,
  Unlaid,
} from '../../../generated/protocol';
import { describeRoomEnding } from '../../../text';
import type { Choice } from '../duel/choice';
import type { SelectedPiece } from '../solitaire/input';
import { describeSeat, words } from '../text';
import { ENDS_PIECE } from './Face';
import type { Line } from './Prompt';

type DuelTable = TableProps<'boucles_duel'>;

const portName = (port: Port): string => words().ports[port] ?? '';
const joined = (parts: (string | false | null | undefined)[], by = ' '): string =>
  parts.filter(Boolean).join(by);

function describePiece(
  piece: number,
  segments: { ports: [Port, Port]; note?: string | null }[],
): string {
  const links = segments.map(({ ports: [from, to], note }, index) => {
    const phrase = piece === ENDS_PIECE && index === 0 ? words().ends : words().link;
    return joined([phrase(portName(from), portName(to)), note && `(${note})`]);
  });
  return joined([words().piece(piece), ...links], ', ');
}

export function describeLoopCell(cell: Square, laid: BouclesCell | undefined): string {
  if (!laid) return cell;
  const { changed, loopName } = words().solitaire;
  const segments = laid.segments.map(({ ports, loop }) => ({ ports, note: loopName(loop) }));
  return joined([cell, laid.changed && changed, describePiece(laid.piece, segments)], ', ');
}

export function solitaireLine(
  { scene, seat, players, replay }: TableProps<'boucles'>,
  selected: SelectedPiece | null,
): Line {
  const say = words().solitaire;
  const { view } = scene;
  const { hint } = view;
  if (replay) return { lead: '', detail: describeMove(scene) || say.goal };
  if (!seat) return { lead: '', detail: say.watching(players.solo?.name ?? '') };
  if (view.thinking) return { lead: '', detail: say.thinking };
  if (hint?.type === 'swap') return { lead: say.hint, detail: say.hintSwap(hint.a, hint.b) };
  if (hint?.type === 'rotate')
    return { lead: say.hint, detail: say.hintTurn(hint.cell, hint.turns) };
  if (!selected) return { lead: say.goal, detail: say.pickOne };
  return {
    lead: say.holding(selected.cell),
    detail: selected.turned ? say.turnMore : say.turnOrSwap,
  };
}

function describeEvent(event: BouclesEvent): string | null {
  const say = words().solitaire;
  if (event.type === 'swapped') return say.swapped(event.a, event.b);
  if (event.type === 'rotated') return say.rotated(event.cell);
  return event.type === 'hint_asked' ? null : say[event.type];
}

export function describeMove({ view, events }: SceneOf<'boucles'>): string {
  const last = events.at(-1);
  const move = last && describeEvent(last);
  return move ? `${move} ${words().solitaire.standing(view.loops.length, view.loops[0] ?? 0)}` : '';
}

function describeResult({ changed, par, hints_used }: BouclesView, solved: boolean): string {
  const { finish } = words().solitaire;
  const comparison = (): string => {
    if (!par) return finish.searching;
    if (solved && changed <= par.changed) return par.proven ? finish.atPar : finish.atBestKnown;
    return par.proven ? finish.par(par.changed) : finish.bestKnown(par.changed);
  };
  return joined([
    solved && finish.result(changed),
    comparison(),
    hints_used > 0 && finish.hints(hints_used),
  ]);
}

export function resultLine({ scene, outcome }: TableProps<'boucles'>): Line {
  const { finish } = words().solitaire;
  const solved = outcome?.reason === 'solved';
  return {
    lead: solved ? finish.solved : finish.givenUp,
    detail: describeResult(scene.view, solved),
  };
}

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
  const { empty, facedBy } = words().duel;
  if (laid) {
    const segments = laid.segments.map(({ ports, run_by }) => ({
      ports,
      note: run_by && nameOf(table, run_by),
    }));
    return `${cell}, ${describePiece(laid.piece, segments)}`;
  }
  const ends = table.scene.view.ends.filter((end) => end.cell === cell);
  return joined(
    [cell, empty, ...ends.map(({ seat, port }) => facedBy(nameOf(table, seat), portName(port)))],
    ', ',
  );
}

export function duelLine(table: DuelTable, choice: Choice | null): Line {
  const { duel } = words();
  if (table.replay) return { lead: '', detail: describePlacement(table) || duel.opening };
  if (!choice)
    return { lead: '', detail: table.turn ? duel.turnOf(nameOf(table, table.turn)) : '' };
  if (!choice.action) return { lead: duel.notThisWay, detail: duel.closesTooSoon };
  return { lead: duel.yourTurn, detail: choice.ghost.closes ? duel.mustClose : duel.choose };
}

export function describeGhost(table: DuelTable, { runs, closes }: Ghost): string {
  if (closes) return '';
  return joined(
    runs.map(({ seat, points, steps }) =>
      words().duel.wouldScore(nameOf(table, seat), points, steps.at(-1)?.cell ?? ''),
    ),
  );
}

export function describePlacement(table: DuelTable): string {
  const { placed, scored, closed } = words().duel;
  const last = table.scene.events.at(-1);
  if (!last) return '';
  const scores = last.runs.map(({ seat, points }) => scored(nameOf(table, seat), points));
  return joined([
    placed(nameOf(table, last.seat), last.cell),
    last.closes ? closed : joined(scores),
  ]);
}

export function describeEnding(table: DuelTable, { winner, reason }: Outcome): Line {
  const { duel } = words();
  const [first, second] = table.scene.view.ends;
  const [won, lost] = winner === first.seat ? [first, second] : [second, first];
  const lead = won.seat === table.seat ? duel.youWin : duel.wins(nameOf(table, won.seat));
  const outside = describeRoomEnding(reason, nameOf(table, lost.seat));
  if (outside) return { lead: winner ? lead : duel.draw, detail: outside };
  return {
    lead,
    detail: joined([
      duel.closed,
      duel.score(won.score, lost.score),
      won.score === lost.score && duel.tie,
    ]),
  };
}
