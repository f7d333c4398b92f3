// Sentences for the solitaire's cells, moves, prompts and results.
import type { SceneOf, TableProps } from '../../../game-kit/contract';
import type { BouclesCell, BouclesEvent, BouclesView, Square } from '../../../generated/protocol';
import { describePiece, joined } from '../board/describe';
import type { Line } from '../board/Prompt';
import { gameText } from '../text';
import type { SelectedPiece } from './input';
import { rungOf } from './rungs';

export function describeLoopCell(cell: Square, laid: BouclesCell | undefined): string {
  if (!laid) return cell;
  const { changed, loopName } = gameText().solitaire;
  const segments = laid.segments.map(({ ports, loop }) => ({
    ports,
    note: loopName({ number: loop + 1 }),
  }));
  return joined([cell, laid.changed && changed, describePiece(laid.piece, segments)], ', ');
}

export function solitaireLine(
  { scene, seat, players, replay }: TableProps<'boucles'>,
  selected: SelectedPiece | null,
): Line {
  const words = gameText().solitaire;
  const { view } = scene;
  if (replay) return { lead: '', detail: describeMove(scene) || words.goal };
  if (!seat) return { lead: '', detail: words.watching({ name: players.solo?.name ?? '' }) };
  if (view.thinking) return { lead: '', detail: words.thinking };
  if (!selected) return { lead: words.goal, detail: words.pickOne };
  return {
    lead: words.holding({ cell: selected.cell }),
    detail: selected.turned ? words.turnMore : words.turnOrSwap,
  };
}

function describeEvent(event: BouclesEvent): string | null {
  const words = gameText().solitaire;
  if (event.type === 'swapped') return words.swapped({ a: event.a, b: event.b });
  if (event.type === 'rotated') return words.rotated({ cell: event.cell });
  return event.type === 'hint_asked' ? null : words[event.type];
}

export function describeMove({ view, events }: SceneOf<'boucles'>): string {
  const last = events.at(-1);
  const move = last && describeEvent(last);
  return move
    ? `${move} ${gameText().solitaire.standing({ loops: view.loops.length, thread: view.loops[0] ?? 0 })}`
    : '';
}

function describeResult({ changed, par, hints_used }: BouclesView, solved: boolean): string {
  const { finish } = gameText().solitaire;
  const comparison = (): string => {
    if (!par) return finish.searching;
    if (solved && changed <= par.changed) return par.proven ? finish.atPar : finish.atBestKnown;
    return par.proven ? finish.par({ par: par.changed }) : finish.bestKnown({ best: par.changed });
  };
  return joined([
    solved && finish.result({ changed }),
    comparison(),
    hints_used > 0 && finish.hints({ hints: hints_used }),
  ]);
}

export function resultLine({ scene, outcome, options }: TableProps<'boucles'>): Line {
  const { finish } = gameText().solitaire;
  const solved = outcome?.reason === 'solved';
  return {
    lead: solved ? finish.solved : finish.givenUp,
    detail:
      solved && rungOf(options)?.move
        ? gameText().ladder.learnt
        : describeResult(scene.view, solved),
  };
}
