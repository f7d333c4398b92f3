// The players that this device holds. Each has a record of its own, so that two tabs never write
// over each other's players.
import { signal } from '@preact/signals';
import { eraseRecord, readRecord, recordKeys, textOf, updateRecord } from '../browser/storage';
import { eraseOwnRecords, keepTabRecordsOf, migrateSharedRecords } from './records';
import { forgetTypedName } from './typed-name';

const PREFIX = 'tablee.players.';

/** The records whose `token` is the current player's: of an ordinary tab, and of a guest tab. */
export const CURRENT_KEYS = ['tablee.player', 'tablee.guest'] as const;

export interface DevicePlayer {
  token: string;
  /** Empty while dormant, and until the server has given it. */
  name: string;
  /** The server refused the token. It is kept, since the server may be on the wrong store. */
  dormant: boolean;
  /** Made only to enter a room, and has not sat down since. */
  visitor: boolean;
  /** The name that the server chose, until the player says to keep it. */
  madeUpName: string;
  /** Whether they want alerts on this device. Null until they have said. */
  alerts: boolean | null;
}

type Fields = Partial<Omit<DevicePlayer, 'token'>>;

function readPlayers(): DevicePlayer[] {
  const all = recordKeys(PREFIX).map((key) => {
    const { name, dormant, visitor, madeUpName, alerts } = readRecord(key);
    return {
      token: key.slice(PREFIX.length),
      name: textOf(name),
      dormant: dormant === true,
      visitor: visitor === true,
      madeUpName: textOf(madeUpName),
      alerts: typeof alerts === 'boolean' ? alerts : null,
    };
  });
  return all.sort((a, b) => a.name.localeCompare(b.name));
}

export const players = signal<DevicePlayer[]>([]);

export function rereadPlayers(): void {
  const all = readPlayers();
  keepTabRecordsOf(all.map(({ token }) => token));
  players.value = all;
}

export function findPlayer(token: string): DevicePlayer | undefined {
  return players.value.find((player) => player.token === token);
}

export function storedCurrent(key: string): string {
  return textOf(readRecord(key).token);
}

export function addPlayer(token: string, fields: Fields): void {
  updateRecord(PREFIX + token, fields);
  rereadPlayers();
}

/** Does nothing if the player has been removed meanwhile. */
export function updatePlayer(token: string, fields: Fields): void {
  rereadPlayers();
  if (findPlayer(token)) addPlayer(token, fields);
}

/** Erases all that is this player's from storage, and nothing else. */
export function dropPlayer(token: string): void {
  for (const key of CURRENT_KEYS) {
    if (storedCurrent(key) === token) eraseRecord(key);
    forgetTypedName(key, token);
  }
  eraseOwnRecords(token);
  eraseRecord(PREFIX + token);
  rereadPlayers();
}

/** The first release had no list: it kept each name beside the current token. */
export function migratePlayers(): void {
  rereadPlayers();
  for (const key of CURRENT_KEYS) {
    const { name, madeUpName } = readRecord(key);
    const token = storedCurrent(key);
    if (token && !findPlayer(token)) {
      addPlayer(token, { name: textOf(name), madeUpName: textOf(madeUpName) });
    }
    if (name) updateRecord(key, { name: undefined, madeUpName: undefined });
  }
  migrateSharedRecords(players.value.map(({ token }) => token));
}
