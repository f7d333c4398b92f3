// A hook that fetches a leaderboard and keeps it up to date.
import { useEffect, useState } from 'preact/hooks';
import type { Leaderboard } from '../generated/protocol';
import { type Problem, problemOf } from '../notices/problem';
import { me } from '../player/me';
import type { DailyGame } from './daily-games';
import { fetchLeaderboard } from './ranked';

const REFRESH_MS = 60_000;
const RETRY_MS = 5000;

export interface TimedLeaderboard extends Leaderboard {
  /** When the next puzzle is due, on the scale of `performance.now()`. */
  dueAt: number;
}

interface LeaderboardState {
  leaderboard: TimedLeaderboard | null;
  problem: Problem | null;
}

/** Refetches when `refreshKey` or the player changes, each minute, at midnight, and on return. */
export function useLeaderboard(
  game: DailyGame,
  day: string | null,
  refreshKey?: unknown,
): LeaderboardState {
  const [state, setState] = useState<LeaderboardState>({ leaderboard: null, problem: null });
  useEffect(() => {
    let latest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = async (): Promise<void> => {
      const attempt = ++latest;
      clearTimeout(timer);
      try {
        const leaderboard = await fetchLeaderboard(game, day);
        if (attempt !== latest) return;
        setState({
          leaderboard: { ...leaderboard, dueAt: performance.now() + leaderboard.next_in_ms },
          problem: null,
        });
        timer = setTimeout(refresh, Math.min(REFRESH_MS, leaderboard.next_in_ms));
      } catch (error) {
        if (attempt !== latest) return;
        const problem = problemOf(error);
        const temporary = ['offline', 'unavailable', 'too_fast'].includes(problem.code);
        setState(({ leaderboard }) => ({ leaderboard: temporary ? leaderboard : null, problem }));
        if (temporary) timer = setTimeout(refresh, RETRY_MS);
      }
    };
    // `performance.now()` may stand still while a device sleeps.
    const wake = (): void => {
      if (!document.hidden) void refresh();
    };
    document.addEventListener('visibilitychange', wake);
    void refresh();
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', wake);
    };
  }, [game, day, refreshKey, me.token, me.name]);
  return state;
}
