// The day's target, and where a player fell behind it.
import type { Target } from '../../../generated/protocol';
import { leaderboard } from '../../../net/api';
import { me } from '../../../player/me';
import { useListing } from '../../../ui/listing';
import type { ShuntTableProps } from './scene';

const STRETCH = 10;

/** Null outside a daily. It is fetched again at the end, when the bot's pace is told. */
export function useTarget(
  { options: { daily }, seat }: ShuntTableProps,
  isOver: boolean,
): Target | null {
  const fetchTarget = async (): Promise<Target | null> =>
    typeof daily === 'string' && seat
      ? (await me.read((token) => leaderboard('shunt', daily, token))).target
      : null;
  return useListing(fetchTarget, undefined, isOver ? 'over' : '').list;
}

/** The score after so many actions. It stays where it was once the game has ended. */
export function scoreAfter(pace: number[], actions: number): number {
  return pace[Math.min(actions, pace.length) - 1] ?? 0;
}

export interface Stretch {
  from: number;
  to: number;
  own: number;
  bot: number;
}

/** The run of the player's actions over which the bot gained most on them, if it ever did. */
export function worstStretch(own: number[], bot: number[]): Stretch | undefined {
  const stretches = own.map((_, last): Stretch => {
    const before = Math.max(0, last + 1 - STRETCH);
    const gain = (pace: number[]): number => scoreAfter(pace, last + 1) - scoreAfter(pace, before);
    return { from: before + 1, to: last + 1, own: gain(own), bot: gain(bot) };
  });
  const lag = ({ own, bot }: Stretch): number => bot - own;
  return stretches.filter((it) => lag(it) > 0).sort((a, b) => lag(b) - lag(a))[0];
}
