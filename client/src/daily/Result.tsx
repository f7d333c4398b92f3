// The player's place on a day, and the offer to resume if that game is not over.
import type { VNode } from 'preact';
import { roomPath } from '../routing/route';
import { Link } from '../ui/Link';
import type { DailyGame } from './daily-games';
import type { TimedLeaderboard } from './leaderboard';
import { unfinishedRoom } from './ranked';
import { ShareResult } from './ShareResult';
import { words } from './words';

interface Props {
  game: DailyGame;
  leaderboard: TimedLeaderboard;
  /** The game on screen is the ranked one, and is over. */
  justEnded?: boolean;
  children?: VNode | false;
}

export function Result({ game, leaderboard, justEnded, children }: Props): VNode | null {
  const { you, players } = leaderboard;
  if (!you) return null;
  const say = words();
  const unfinished = justEnded ? null : unfinishedRoom(leaderboard);
  const place = you.rank === null ? null : say.place(you.rank, players);
  const score = you.score === null ? null : say.games[game].score(you.score);
  return (
    <div class="daily-result">
      {place && (
        <p class="daily-place" role="status">
          <small>{say.yourRanked}</small> <b>{place}</b> {score}
        </p>
      )}
      {!place && !unfinished && <p>{say.games[game].unlisted}</p>}
      {unfinished && (
        <>
          <p>{say.unfinished}</p>
          <Link to={roomPath(unfinished)} class="button primary">
            {say.resume}
          </Link>
        </>
      )}
      {place && children}
      {place && !unfinished && (
        <ShareResult game={game} leaderboard={leaderboard} result={`${score} · ${place}`} />
      )}
    </div>
  );
}
