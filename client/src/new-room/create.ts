// Creates a room, and carries the seat chosen on the home page over to it.

import { resumePath } from '../daily/ranked';
import type { BotMatch } from '../game-kit/contract';
import { entryOf, isGameKind } from '../games/registry';
import type { NewRoom } from '../generated/protocol';
import { createRoom } from '../net/api';
import { me } from '../player/me';
import type { JoinIntent } from '../room/store';
import { navigate, roomPath } from '../routing/route';
import { withServerKey } from './server-key';

const joinIntents = new Map<string, JoinIntent>();

async function requestRoom(request: NewRoom, intent: JoinIntent | null): Promise<string> {
  // The table's code travels meanwhile. If it fails to, the room's page says so.
  if (isGameKind(request.game))
    entryOf(request.game)
      .load()
      .catch(() => null);
  const { room } = await me.authorised((token) =>
    withServerKey((key) => createRoom(token, { ...request, key })),
  );
  joinIntents.set(room, intent ?? {});
  return room;
}

/** A solo room needs no wish: the server seats its creator. */
export async function createAndEnterRoom(
  request: NewRoom,
  intent: JoinIntent | null = null,
  go: (path: string) => void = navigate,
): Promise<void> {
  go((await resumePath(request)) ?? roomPath(await requestRoom(request, intent)));
}

/** `onStart` learns the room's code before its page opens. */
export async function playComputer(
  { game, level, seat, options }: BotMatch,
  onStart?: (room: string) => void,
): Promise<void> {
  const room = await requestRoom({ game, options }, { seat: seat ?? 'random', bot: level });
  onStart?.(room);
  navigate(roomPath(room));
}

/** Answers once, so that coming back to a room never takes a seat. */
export function takeJoinIntent(code: string): JoinIntent | null {
  const intent = joinIntents.get(code) ?? null;
  joinIntents.delete(code);
  return intent;
}
