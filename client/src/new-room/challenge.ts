// Sending a challenge to an opponent, and answering one.
import { withHelpSwapped } from '../game-kit/checked-options';
import { entryOf } from '../games/registry';
import type { Opponent } from '../generated/protocol';
import { deleteChallenge, findRoom } from '../net/api';
import { notify } from '../notices/notice';
import { problemOf } from '../notices/problem';
import { me } from '../player/me';
import { createAndEnterRoom, enterAndSit } from './create';

/** With the last game's settings and the sides swapped. If they asked first, it takes that seat. */
export function playAgain({ id, last }: Opponent): Promise<void> {
  const { game, clock } = last;
  const { seats } = entryOf(game);
  const [seat, options] = [
    seats.find((it) => it !== last.seat),
    withHelpSwapped(last.options, seats),
  ];
  return createAndEnterRoom({ game, options, clock, seat, opponent: id }, { seat: 'random' });
}

/** Withdrawing a challenge deletes its room. */
function isWithdrawn(error: unknown): boolean {
  return problemOf(error).code === 'unknown_room';
}

export async function acceptChallenge(code: string): Promise<void> {
  try {
    await me.act(() => findRoom(code));
    enterAndSit(code);
  } catch (error) {
    if (!isWithdrawn(error)) throw error;
    notify({ code: 'challenge_withdrawn' });
  }
}

/** The challenged player declines, or the host withdraws. */
export async function endChallenge(code: string): Promise<void> {
  try {
    await me.authorised((token) => deleteChallenge(token, code));
  } catch (error) {
    if (!isWithdrawn(error)) throw error;
  }
}
