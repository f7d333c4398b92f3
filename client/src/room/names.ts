// What to call each person in a room, so that namesakes can be told apart.
import type { ChatLine, Level, RoomFrame } from '../generated/protocol';
import { playerName, text } from '../text';
import { sharersIn } from './sharers';

interface Person {
  id: number;
  name: string;
  bot?: Level | null;
  deleted?: boolean;
}

export interface Names {
  of(person: Person): string;
  isSeated(id: number): boolean;
}

/** Names that differ only by case, accents, spaces or invisible characters are easily confused. */
export function foldName(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\s\p{M}\p{C}]/gu, '')
    .toLowerCase();
}

/**
 * A namesake gets their number in the room, which is the same for every viewer. It comes first, since
 * a narrow screen cuts a name's end. No spectator can make a player's name change.
 */
export function namesIn(room: RoomFrame, chat: ChatLine[]): Names {
  const players = room.seats.flatMap(({ player }) => player ?? []);
  const speakers = chat.map(({ member, name }) => ({ id: member, name }));
  const everyone: Person[] = [
    ...players,
    ...room.spectators,
    ...room.absent_spectators,
    ...speakers,
  ];
  const sharers = room.one_device && sharersIn(room.room);
  const nameOf = (person: Person): string =>
    sharers
      ? sharers[person.id] || text().oneDevice.player({ number: person.id + 1 })
      : playerName(person);
  const bearers = new Map<string, Set<number>>();
  for (const person of everyone) {
    const key = foldName(nameOf(person));
    bearers.set(key, (bearers.get(key) ?? new Set()).add(person.id));
  }
  const isSeated = (id: number): boolean => players.some((player) => player.id === id);
  return {
    isSeated,
    of(person) {
      if (person.deleted) return text().room.formerPlayer;
      const name = nameOf(person);
      const shared = [...(bearers.get(foldName(name)) ?? [])].some(
        (id) => id !== person.id && (isSeated(id) || !isSeated(person.id)),
      );
      return shared ? `#${person.id + 1} ${name}` : name;
    },
  };
}
