// The end of a solitaire: the result against par, a best solution, and what to play next.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TableProps } from '../../../game-kit/contract';
import { ResultHeading } from '../../../game-kit/Result';
import { keepRungResult } from '../../../player/ladder';
import { playPath } from '../../../routing/play-link';
import { Icon } from '../../../ui/Icon';
import { Link } from '../../../ui/Link';
import { gameText, summaryText } from '../text';
import { resultLine } from './describe';
import { RUNGS, rungOf } from './rungs';
import { Share } from './Share';

interface Props {
  table: TableProps<'boucles'>;
  showingSolution: boolean;
  onShowSolution: (showing: boolean) => void;
}

export function Finish({ table, showingSolution, onShowSolution }: Props): VNode {
  const { scene, options } = table;
  const { finish } = gameText().solitaire;
  const { lead, detail } = resultLine(table);
  const { ladder } = gameText();
  const { changed, par, hints_used } = scene.view;
  const rung = table.seat ? rungOf(options) : undefined;
  const isSolved = table.outcome?.reason === 'solved';
  // A second try may follow a look at the solution.
  const isStarred = !options.rung && hints_used === 0 && changed <= (par?.changed ?? 0);
  useEffect(() => {
    if (rung && isSolved) keepRungResult('boucles', rung.name, isStarred ? 'star' : 'solved');
  }, [rung, isSolved, isStarred]);
  const above = rung && isSolved ? RUNGS[RUNGS.indexOf(rung) + 1] : undefined;
  // The room's own rematch deals another random board.
  const dealsAnew = options.board === 'random' && !options.daily;
  const again = { board: scene.view.start, ...(rung && { rung: rung.name }) };
  return (
    <section class="bc-ending">
      <div role="alert">
        <ResultHeading>{lead}</ResultHeading>
        <p>{detail}</p>
      </div>
      <div class="bc-next">
        {scene.view.solution && (
          <button
            type="button"
            class="button"
            aria-pressed={showingSolution}
            onClick={() => onShowSolution(!showingSolution)}
          >
            <Icon name="eye" />
            {finish.solution}
          </button>
        )}
        <Share table={table} />
        {table.afterGame}
        {dealsAnew && !above ? (
          <Link class="button" to={playPath('boucles', again)}>
            {finish.sameBoard}
          </Link>
        ) : (
          <Link
            class="button primary"
            to={playPath('boucles', above?.options ?? { board: 'random' })}
          >
            {above ? ladder.next({ rung: summaryText().rungs[above.name] }) : finish.next}
          </Link>
        )}
      </div>
    </section>
  );
}
