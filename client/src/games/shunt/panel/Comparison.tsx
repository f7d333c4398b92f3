// After free play: the player's best, and the robot's score on the same yard.
import type { VNode } from 'preact';
import type { ShuntView } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { leaderboard, robotOn } from '../../../net/api';
import { me } from '../../../player/me';
import { useListing } from '../../../ui/listing';
import { gameText } from '../text';

interface Props {
  view: ShuntView;
  game: { room: string; number: number };
}

export function Comparison({ view, game }: Props): VNode {
  const words = gameText().comparison;
  const best = useListing(() => me.read((token) => leaderboard('shunt', null, token))).list?.record
    ?.best;
  const pace = useListing(() => me.read((token) => robotOn(game.room, game.number, token))).list
    ?.pace;
  return (
    <div class="sh-comparison" role="status">
      <p>
        <b>
          {best
            ? view.score >= best
              ? words.isBest
              : words.best({ score: formatNumber(best) })
            : ''}
        </b>
      </p>
      <p>
        {pace && words.robot({ score: formatNumber(pace.at(-1) ?? 0), actions: pace.length })}{' '}
        {pace &&
          view.score !== view.ranked_score &&
          words.byThen({ score: formatNumber(view.ranked_score) })}
      </p>
    </div>
  );
}
