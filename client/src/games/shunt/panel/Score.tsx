// The score, the Line and, in a daily, the score that counts for the ranking.
import type { VNode } from 'preact';
import type { ShuntView, Target } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { gameText } from '../text';

interface Props {
  view: ShuntView;
  /** The score to show. It lags behind the view's while a move is animated. */
  score: number;
  daily: boolean;
  target: Target | null;
}

export function Score({ view, score, daily, target }: Props): VNode {
  const words = gameText();
  const medal = target?.medals.findIndex((needed) => view.ranked_score < needed) ?? -1;
  const needed = view.ranked_actions_left > 0 && target?.medals[medal];
  return (
    <div class="sh-score">
      <p class="sh-total">
        <span>{words.score}</span> <b>{formatNumber(score)}</b>
      </p>
      <p>
        <b key={view.line} class="sh-line">
          {words.line({ line: view.line })}
        </b>{' '}
        <span>{words.toNextLine({ wagons: view.to_next_line })}</span>
      </p>
      {daily && (
        <p class="sh-daily">
          <b>{words.dailyScore({ score: formatNumber(view.ranked_score) })}</b>{' '}
          <span>{words.actionsLeft({ count: view.ranked_actions_left })}</span>{' '}
          {needed && (
            <span class="sh-next-medal">
              {words.target.next({
                medal: words.target.medals[medal] ?? '',
                score: formatNumber(needed),
              })}
            </span>
          )}
        </p>
      )}
    </div>
  );
}
