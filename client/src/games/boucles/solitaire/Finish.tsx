// The end of a solitaire: the result against par, a best solution, and what to play next.

import type { VNode } from 'preact';
import type { TableProps } from '../../../game-kit/contract';
import { ResultHeading } from '../../../game-kit/Result';
import { playPath } from '../../../routing/play-link';
import { text } from '../../../text';
import { Icon } from '../../../ui/Icon';
import { Link } from '../../../ui/Link';
import { gameText } from '../text';
import { resultLine } from './describe';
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
  // The room's own rematch would deal another random board.
  const dealsAnew = options.board === 'random' && !options.daily;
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
        <Share board={scene.view.start} />
        {dealsAnew ? (
          <Link class="button" to={playPath('boucles', { board: scene.view.start })}>
            {text().solo.again}
          </Link>
        ) : (
          table.afterGame
        )}
        <Link class="button primary" to={playPath('boucles', { board: 'random' })}>
          {finish.next}
        </Link>
      </div>
    </section>
  );
}
