// A day's leaders, with the player's own row even if it is further down.
import type { VNode } from 'preact';
import type { Leader } from '../generated/protocol';
import { figure } from '../i18n/format';
import { text } from '../i18n/text';
import { me } from '../player/me';
import type { Board } from './board';
import type { DailyGame } from './puzzles';
import { words } from './words';

function rowsOf({ leaders, you }: Board): Leader[] {
  if (!you?.rank || you.score === null || leaders.some((leader) => leader.you)) return leaders;
  return [...leaders, { rank: you.rank, name: me.name, score: you.score, you: true }];
}

export function Leaders({ game, board }: { game: DailyGame; board: Board }): VNode {
  const say = words();
  if (board.leaders.length === 0) {
    return <p class="daily-nobody">{board.day === board.today ? say.nobodyYet : say.nobody}</p>;
  }
  return (
    <table class="leaders">
      <thead>
        <tr>
          <th scope="col">{say.rank}</th>
          <th scope="col">{say.player}</th>
          <th scope="col">{say.games[game].column}</th>
        </tr>
      </thead>
      <tbody>
        {rowsOf(board).map(({ rank, name, score, you }) => (
          <tr key={rank} aria-current={you}>
            <td>
              <b data-rank={rank}>{rank}</b>
            </td>
            <td>
              <bdi>{name}</bdi>
              {you && ` (${text().room.you})`}
            </td>
            <td>{figure(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
