// The server's HTTP routes.
import { signal } from '@preact/signals';
import type {
  Device,
  DeviceChange,
  DeviceLink,
  GameKind,
  Leaderboard,
  Me,
  NewPlayer,
  NewRoom,
  NewSeatRequest,
  OpponentList,
  PlayerCreated,
  Refusal,
  Rename,
  RoomFound,
  RoomList,
  SeatRequest,
  SeatRequestState,
  ServerInfo,
} from '../generated/protocol';
import { Refused } from '../notices/problem';
import { abortAfter } from './timeout';

const TIMEOUT_MS = 10_000;

export function apiUrl(path: string): string {
  return new URL(`api/${path}`, document.baseURI).href;
}

export async function request<T>(
  method: string,
  path: string,
  body?: object,
  token?: string,
): Promise<T> {
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  // A proxy's password travels in `Authorization`.
  if (token) headers.set('x-tablee-token', token);
  const response = await fetch(apiUrl(path), {
    method,
    headers,
    body: body && JSON.stringify(body),
    signal: abortAfter(TIMEOUT_MS),
  });
  // A proxy's error page is not JSON, so this throws and is reported as `offline`.
  const result: unknown = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new Refused(result as Refusal);
  return result as T;
}

export function createPlayer(player: NewPlayer): Promise<PlayerCreated> {
  return request('POST', 'players', player);
}

export function renamePlayer(token: string, rename: Rename): Promise<Me> {
  return request('PATCH', 'me', rename, token);
}

export function readPlayer(token: string): Promise<Me> {
  return request('GET', 'me', undefined, token);
}

export function deletePlayer(token: string): Promise<null> {
  return request('DELETE', 'me', undefined, token);
}

export function createLink(token: string): Promise<DeviceLink> {
  return request('POST', 'me/links', undefined, token);
}

export function revokeLinks(token: string): Promise<Me> {
  return request('DELETE', 'me/links', undefined, token);
}

export function changeDevice(change: DeviceChange): Promise<Device> {
  return request('POST', 'device', change);
}

export function createSeatRequest(wanted: NewSeatRequest): Promise<SeatRequest> {
  return request('POST', 'pairings', wanted);
}

export function readSeatRequest(token: string): Promise<SeatRequestState> {
  return request('GET', 'pairings', undefined, token);
}

export function approveSeatRequest(token: string, code: string): Promise<RoomFound> {
  return request('POST', 'me/pairings', { code }, token);
}

export function giveKey(token: string, key = ''): Promise<null> {
  return request('POST', 'me/key', { key }, token);
}

/** `after` is the `next` of the page before. */
export function ownRooms(token: string, after: string | null = null): Promise<RoomList> {
  const query = after ? `?after=${encodeURIComponent(after)}` : '';
  return request('GET', `me/rooms${query}`, undefined, token);
}

export function ownOpponents(token: string): Promise<OpponentList> {
  return request('GET', 'me/opponents', undefined, token);
}

export function blockOpponent(token: string, id: string, blocked: boolean): Promise<null> {
  return request('PATCH', `me/opponents/${encodeURIComponent(id)}`, { blocked }, token);
}

export function deleteChallenge(token: string, code: string): Promise<null> {
  return request('DELETE', `rooms/${code}/challenge`, undefined, token);
}

export function markChatRead(token: string, code: string, line: number): Promise<null> {
  return request('POST', `rooms/${code}/read`, { line }, token);
}

export function openRooms(token?: string): Promise<RoomList> {
  return request('GET', 'rooms', undefined, token);
}

export function createRoom(token: string, room: NewRoom): Promise<RoomFound> {
  return request('POST', 'rooms', room, token);
}

export function findRoom(code: string): Promise<RoomFound> {
  return request('GET', `rooms/${encodeURIComponent(code)}`);
}

export function leaderboard(
  game: GameKind,
  day: string | null,
  token?: string,
): Promise<Leaderboard> {
  const query = day ? `?day=${encodeURIComponent(day)}` : '';
  return request('GET', `leaderboard/${game}${query}`, undefined, token);
}

let info: Promise<ServerInfo | null> | null = null;

/** What `serverInfo` has found, for components. Null until then. */
export const knownServer = signal<ServerInfo | null>(null);

/** Cached after the first success. Null if the request fails. */
export function serverInfo(): Promise<ServerInfo | null> {
  info ??= request<ServerInfo>('GET', 'server').then(
    (found) => {
      knownServer.value = found;
      return found;
    },
    () => {
      info = null;
      return null;
    },
  );
  return info;
}

export function socketUrl(path: string): string {
  return apiUrl(path).replace(/^http/, 'ws');
}
