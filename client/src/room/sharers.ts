// The names of two people who share this device. Nobody else enters their room, so they stay here.
import { me } from '../player/me';

const RECORD = 'one-device';
const ROOMS_KEPT = 50;

/** Each is a room's code, then the names in the order of its members. The latest comes first. */
function entries(): string[][] {
  const { rooms } = me.recall(RECORD);
  return Array.isArray(rooms) ? rooms.filter(Array.isArray).map((entry) => entry.map(String)) : [];
}

export function keepSharers(room: string, names: string[]): void {
  const entry = [room, ...names.map((name) => name.trim().replace(/\s+/g, ' '))];
  me.remember(RECORD, { rooms: [entry, ...entries()].slice(0, ROOMS_KEPT) });
}

export function sharersIn(room: string): string[] {
  return (
    entries()
      .find(([code]) => code === room)
      ?.slice(1) ?? []
  );
}

export function lastSharers(): string[] | undefined {
  return entries()[0]?.slice(1);
}
