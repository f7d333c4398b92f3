// Creates a room, and remembers the seat chosen on the home page until the room's page opens.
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

async function requestRoom(
  token: string,
  request: NewRoom,
  intent: JoinIntent | null,
): Promise<string> {
  const entry = isGameKind(request.game) ? entryOf(request.game) : undefined;
  // Preloads the game's code. If that fails, the room's page reports it.
  entry?.load().catch(() => null);
  const options = { ...entry?.usualOptions, ...request.options };
  const { room } = await withServerKey((key) => createRoom(token, { ...request, options, key }));
  joinIntents.set(room, intent ?? {});
  return room;
}

/** A solo room needs no intent, since the server seats its creator. */
export async function createAndEnterRoom(
  request: NewRoom,
  intent: JoinIntent | null = null,
  go: (path: string) => void = navigate,
): Promise<void> {
  const path = await me.act(
    async (token) =>
      (await resumePath(request)) ?? roomPath(await requestRoom(token, request, intent)),
  );
  go(path);
}

export function playComputer({ game, level, seat, options }: BotMatch): Promise<void> {
  return createAndEnterRoom({ game, options, seat, bot: level });
}

export function enterAndSit(code: string): void {
  joinIntents.set(code, { seat: 'random' });
  navigate(roomPath(code));
}

/** Returns the intent once only, so that coming back to a room never takes a seat. */
export function takeJoinIntent(code: string): JoinIntent | null {
  const intent = joinIntents.get(code) ?? null;
  joinIntents.delete(code);
  return intent;
}
