// The player's results on a game's ladder. The server keeps them. This browser's record shows them
// at once, and holds any that the server has yet to hear of.
import { signal } from '@preact/signals';
import { updateRecord } from '../browser/storage';
import type { GameKind, Ladder, RungResult } from '../generated/protocol';
import { mergeLadder } from '../net/api';
import { me } from './me';
import { ownKey } from './records';

const topicOf = (game: GameKind): string => `${game}-ladder`;
const isResult = (value: unknown): value is RungResult => value === 'solved' || value === 'star';

/** Read by all that shows results, so that it is drawn again when some arrive. */
const arrivals = signal(0);

export function rungResults(game: GameKind): Ladder['rungs'] {
  void arrivals.value;
  const fields = Object.entries(me.recall(topicOf(game)));
  return Object.fromEntries(fields.flatMap(([rung, it]) => (isResult(it) ? [[rung, it]] : [])));
}

/** Never fails: what is not sent now is sent the next time. */
export async function syncLadder(game: GameKind): Promise<void> {
  const { token } = me;
  if (!token) return;
  const answer = await mergeLadder(token, game, { rungs: rungResults(game) }).catch(() => null);
  // The player may have been changed or deleted meanwhile, or have won a star.
  if (!answer || me.token !== token) return;
  const stars = Object.entries(rungResults(game)).filter(([, result]) => result === 'star');
  updateRecord(ownKey(token, topicOf(game)), { ...answer.rungs, ...Object.fromEntries(stars) });
  arrivals.value++;
}

export function keepRungResult(game: GameKind, rung: string, result: RungResult): void {
  if (rungResults(game)[rung] !== 'star') me.remember(topicOf(game), { [rung]: result });
  void syncLadder(game);
}
