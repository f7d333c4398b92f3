// The player's place on a day, and the offer to resume if that game is not over.
import type { VNode } from 'preact';
import { roomPath } from '../routing/route';
import { text } from '../text';
import { Link } from '../ui/Link';
import type { DailyGame } from './daily-games';
import type { TimedLeaderboard } from './leaderboard';
import { unfinishedRoom } from './ranked';
import { ShareResult } from './ShareResult';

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
  const words = text().daily;
  const unfinished = justEnded ? null : unfinishedRoom(leaderboard);
  const place = you.rank === null ? null : words.place({ rank: you.rank, players });
  const score = you.score === null ? null : game.text().score({ score: you.score });
  return (
    <div class="daily-result">
      {place && (
        <p class="daily-place" role="status">
          <small>{words.yourRanked}</small> <b>{place}</b> {score}
        </p>
      )}
      {!place && !unfinished && <p>{game.text().unlisted}</p>}
      {unfinished && (
        <>
          <p>{words.unfinished}</p>
          <Link to={roomPath(unfinished)} class="button primary">
            {words.resume}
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
