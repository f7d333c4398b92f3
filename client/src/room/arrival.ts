// Creates a room, and carries the seat chosen on the home page over to it.
import { navigate, roomPath } from '../app/route';
import { resumePath } from '../daily/ranked';
import type { NewRoom } from '../generated/protocol';
import { createRoom } from '../net/api';
import { me } from '../player/me';
import type { SeatWish } from './store';

const wishes = new Map<string, SeatWish>();

/** A solo room needs no wish: the server seats its creator. */
export async function hostRoom(
  request: NewRoom,
  wish: SeatWish | null = null,
  go: (path: string) => void = navigate,
): Promise<void> {
  const resume = await resumePath(request);
  if (resume) return go(resume);
  const { room } = await me.authorised((token) => createRoom(token, request));
  if (wish) wishes.set(room, wish);
  go(roomPath(room));
}

/** Answers once, so that coming back to a room never takes a seat. */
export function takeWish(code: string): SeatWish | null {
  const wish = wishes.get(code) ?? null;
  wishes.delete(code);
  return wish;
}
