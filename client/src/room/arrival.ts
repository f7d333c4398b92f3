// Creates a room, and carries the seat chosen on the home page over to it.
import { navigate, roomPath } from '../app/route';
import { resumePath } from '../daily/ranked';
import type { BotMatch } from '../games/game';
import { entryOf, isGameKind } from '../games/shelf';
import type { NewRoom } from '../generated/protocol';
import { withServerKey } from '../hosting/key';
import { createRoom } from '../net/api';
import { me } from '../player/me';
import type { Wish } from './store';

const wishes = new Map<string, Wish>();

async function openRoom(request: NewRoom, wish: Wish | null): Promise<string> {
  // The table's code travels meanwhile. If it fails to, the room's page says so.
  if (isGameKind(request.game))
    entryOf(request.game)
      .load()
      .catch(() => null);
  const { room } = await me.authorised((token) =>
    withServerKey((key) => createRoom(token, { ...request, key })),
  );
  wishes.set(room, wish ?? {});
  return room;
}

/** A solo room needs no wish: the server seats its creator. */
export async function hostRoom(
  request: NewRoom,
  wish: Wish | null = null,
  go: (path: string) => void = navigate,
): Promise<void> {
  go((await resumePath(request)) ?? roomPath(await openRoom(request, wish)));
}

/** `onStart` learns the room's code before its page opens. */
export async function playComputer(
  { game, level, seat, options }: BotMatch,
  onStart?: (room: string) => void,
): Promise<void> {
  const room = await openRoom({ game, options }, { seat: seat ?? 'random', bot: level });
  onStart?.(room);
  navigate(roomPath(room));
}

/** Answers once, so that coming back to a room never takes a seat. */
export function takeWish(code: string): Wish | null {
  const wish = wishes.get(code) ?? null;
  wishes.delete(code);
  return wish;
}
