// Which game is the ranked one, and whether it is still under way.
import type { Options } from '../game-kit/contract';
import type { Leaderboard, NewRoom } from '../generated/protocol';
import { leaderboard } from '../net/api';
import { checkOptions } from '../net/options-api';
import { problemOf } from '../notices/problem';
import { me } from '../player/me';
import { type DailyGame, findDailyGame, leaderboardPath } from './daily-games';

/** Sends a token only if there is one, so that reading a leaderboard creates no player. */
export function fetchLeaderboard(game: DailyGame, day: string | null): Promise<Leaderboard> {
  return me.read((token) => leaderboard(game.kind, day, token));
}

export function unfinishedRoom({ day, today, you }: Leaderboard): string | null {
  return you && day === today && !you.finished ? you.room : null;
}

/**
 * The leaderboard's path, if this asks for today's puzzle while a ranked game of it is unfinished,
 * or writes today's board out. Either could use up or end the ranking, so the player chooses there.
 */
export async function resumePath({ game, options }: NewRoom): Promise<string | null> {
  const daily = findDailyGame(game);
  if (!daily) return null;
  const asked = (options ?? {}) as Options;
  const wanted = asked[daily.option];
  if (!wanted) {
    const isToday =
      daily.isWritten?.(asked) && (await checkOptions({ game, options }))[daily.option];
    return isToday ? `${leaderboardPath(daily)}?written` : null;
  }
  try {
    const today = await fetchLeaderboard(daily, null);
    return wanted === true || wanted === today.day
      ? unfinishedRoom(today) && leaderboardPath(daily)
      : null;
  } catch (error) {
    // Creating the room will ask for the key.
    if (problemOf(error).code === 'private_server') return null;
    throw error;
  }
}
