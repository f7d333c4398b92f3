// The games that have a daily puzzle, as their entries in the registry describe them.
import type { Daily } from '../game-kit/contract';
import { gameKinds, registry } from '../games/registry';
import type { GameKind, RoomFrame } from '../generated/protocol';
import { playPath } from '../routing/play-link';

export interface DailyGame extends Daily {
  kind: GameKind;
  title: string;
}

export const DAILY_GAMES: DailyGame[] = gameKinds.flatMap((kind) => {
  const { daily, summary } = registry[kind];
  return daily ? [{ ...daily, kind, title: summary.title }] : [];
});

export function findDailyGame(name: string): DailyGame | undefined {
  return DAILY_GAMES.find(({ kind }) => kind === name);
}

/** The date of a room's puzzle, or null if the room is not a daily one. */
export function dayOf({ game, options }: Pick<RoomFrame, 'game' | 'options'>): string | null {
  const daily = findDailyGame(game);
  const day = daily && options[daily.option];
  return typeof day === 'string' ? day : null;
}

/** The link that starts a day's puzzle. With no day it is today's, which may be ranked. */
export function playDailyPath({ kind, option }: DailyGame, day?: string): string {
  return playPath(kind, { [option]: day ?? true });
}

export function leaderboardPath({ kind }: DailyGame, day?: string): string {
  return day ? `daily/${kind}?day=${day}` : `daily/${kind}`;
}
