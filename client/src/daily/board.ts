// A leaderboard as a component holds it, kept fresh.
import { useEffect, useState } from 'preact/hooks';
import type { Leaderboard } from '../generated/protocol';
import { type Problem, problemOf } from '../net/refusal';
import type { DailyGame } from './puzzles';
import { fetchBoard } from './ranked';

const REFRESH_MS = 60_000;
const RETRY_MS = 5000;

export interface Board extends Leaderboard {
  /** When the next puzzle is due, on the scale of `performance.now()`. */
  dueAt: number;
}

interface Held {
  board: Board | null;
  problem: Problem | null;
}

/** Asks again when `occasion` changes, every minute, at midnight, and on coming back to the tab. */
export function useBoard(game: DailyGame, day: string | null, occasion?: unknown): Held {
  const [held, hold] = useState<Held>({ board: null, problem: null });
  useEffect(() => {
    let latest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const attempt = ++latest;
      clearTimeout(timer);
      try {
        const board = await fetchBoard(game, day);
        if (attempt !== latest) return;
        hold({ board: { ...board, dueAt: performance.now() + board.next_in_ms }, problem: null });
        timer = setTimeout(ask, Math.min(REFRESH_MS, board.next_in_ms));
      } catch (error) {
        if (attempt !== latest) return;
        const problem = problemOf(error);
        const passing = ['offline', 'unavailable', 'too_fast'].includes(problem.code);
        hold(({ board }) => ({ board: passing ? board : null, problem }));
        if (passing) timer = setTimeout(ask, RETRY_MS);
      }
    };
    // `performance.now()` may stand still while a device sleeps.
    const wake = (): void => void (document.hidden || ask());
    document.addEventListener('visibilitychange', wake);
    void ask();
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', wake);
    };
  }, [game, day, occasion]);
  return held;
}
