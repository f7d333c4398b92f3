// The rooms in which this player sat lately, newest first.
import type { RoomFrame } from '../generated/protocol';
import { me } from './me';
import { readRecord, updateRecord } from './storage';

const KEY = `${me.key}.rooms`;
const KEPT = 6;

export interface RecentRoom {
  code: string;
  game: string;
  /** The other players' names. */
  others: string[];
  solo?: boolean;
}

function isRecentRoom(entry: Partial<RecentRoom> | null): entry is RecentRoom {
  return (
    typeof entry?.code === 'string' && typeof entry.game === 'string' && Array.isArray(entry.others)
  );
}

export function recentRooms(): RecentRoom[] {
  const { rooms } = readRecord(KEY);
  return Array.isArray(rooms) ? rooms.filter(isRecentRoom) : [];
}

function roomsBut(code: string): RecentRoom[] {
  return recentRooms().filter((room) => room.code !== code);
}

export function rememberRoom({ room: code, game, seats, you }: RoomFrame): void {
  if (!you.seat && !you.host) return;
  const others = seats.flatMap(({ player }) => (player && player.id !== you.id ? player.name : []));
  updateRecord(KEY, {
    rooms: [{ code, game, others, solo: seats.length === 1 }, ...roomsBut(code)].slice(0, KEPT),
  });
}

export function forgetRoom(code: string): void {
  updateRecord(KEY, { rooms: roomsBut(code) });
}
