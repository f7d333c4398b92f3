// The player's place on a day, and the offer to resume if that game is not over.
import type { VNode } from 'preact';
import { roomPath } from '../app/route';
import { Link } from '../ui/Link';
import type { Board } from './board';
import type { DailyGame } from './puzzles';
import { unfinishedRoom } from './ranked';
import { ShareResult } from './ShareResult';
import { words } from './words';

interface Props {
  game: DailyGame;
  board: Board;
  /** The game on screen is the ranked one, and is over. */
  justEnded?: boolean;
  children?: VNode | false;
}

export function Result({ game, board, justEnded, children }: Props): VNode | null {
  const { you, players } = board;
  if (!you) return null;
  const say = words();
  const unfinished = justEnded ? null : unfinishedRoom(board);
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
        <ShareResult game={game} board={board} result={`${score} · ${place}`} />
      )}
    </div>
  );
}
