// The games that have a daily puzzle, and the addresses of their leaderboards.
import type { Options } from '../game-kit/contract';

export const DAILY_GAMES = ['shunt', 'boucles'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

export function isDailyGame(name: string): name is DailyGame {
  return DAILY_GAMES.some((game) => game === name);
}

/** The date of a room's puzzle, if it is a daily one. */
export function dayOf({ daily }: Options): string | null {
  return typeof daily === 'string' ? daily : null;
}

export function leaderboardPath(game: DailyGame, day?: string): string {
  return day ? `daily/${game}?day=${day}` : `daily/${game}`;
}
