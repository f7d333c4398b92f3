// A day's leaders, with the player's own row even if it is further down.
import '../styles/leaders.css';
import type { VNode } from 'preact';
import type { Leader } from '../generated/protocol';
import { formatNumber } from '../i18n/format';
import { me } from '../player/me';
import { text } from '../text';
import type { DailyGame } from './daily-games';
import type { TimedLeaderboard } from './leaderboard';

function rowsOf({ leaders, you }: TimedLeaderboard): Leader[] {
  if (!you?.rank || you.score === null || leaders.some((leader) => leader.you)) return leaders;
  return [...leaders, { rank: you.rank, name: me.name, score: you.score, you: true }];
}

export function Leaders({
  game,
  leaderboard,
}: {
  game: DailyGame;
  leaderboard: TimedLeaderboard;
}): VNode {
  const words = text().daily;
  if (leaderboard.leaders.length === 0) {
    return (
      <p class="daily-nobody">
        {leaderboard.day === leaderboard.today ? words.nobodyYet : words.nobody}
      </p>
    );
  }
  return (
    <table class="leaders">
      <thead>
        <tr>
          <th scope="col">{words.rank}</th>
          <th scope="col">{words.player}</th>
          <th scope="col">{game.text().column}</th>
        </tr>
      </thead>
      <tbody>
        {rowsOf(leaderboard).map(({ rank, name, score, you }) => (
          <tr key={rank} aria-current={you}>
            <td>
              <b data-rank={rank}>{rank}</b>
            </td>
            <td>
              <bdi>{name}</bdi>
              {you && ` (${text().room.you})`}
            </td>
            <td>{formatNumber(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
