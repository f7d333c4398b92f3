// The server's HTTP routes.
import { signal } from '@preact/signals';
import type {
  Device,
  DeviceChange,
  GameKind,
  Ladder,
  Leaderboard,
  Me,
  NewPlayer,
  NewRoom,
  OpponentList,
  PlayerCreated,
  Refusal,
  Rename,
  RobotGame,
  RoomFound,
  RoomList,
  ServerInfo,
} from '../generated/protocol';
import { Refused, SignInNeeded } from '../notices/problem';
import { abortAfter } from './timeout';

const TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 30_000;

export function apiUrl(path: string): string {
  return new URL(`api/${path}`, document.baseURI).href;
}

/** A proxy in front of the server has answered in its place, since its login has lapsed. */
export const needsSignIn = signal(false);

/** A file is sent as its raw bytes, since the server is what decodes them. */
export async function request<T>(
  method: string,
  path: string,
  body?: object,
  token = '',
): Promise<T> {
  // A proxy's own login travels in `Authorization`.
  const headers = new Headers({ 'x-tablee-token': token });
  if (body) headers.set('content-type', 'application/json');
  const isFile = body instanceof Blob;
  const response = await fetch(apiUrl(path), {
    method,
    headers,
    body: isFile ? body : body && JSON.stringify(body),
    redirect: 'manual',
    signal: abortAfter(isFile ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
  });
  const result: unknown = response.status === 204 ? null : await response.json().catch(isNotOurs);
  const isOurs = result !== undefined && (response.ok || Object.hasOwn(Object(result), 'code'));
  // The server never redirects. A login page comes by a redirect, as a refusal, or in the answer's place.
  const isLogin = response.type === 'opaqueredirect' || [200, 401, 403].includes(response.status);
  needsSignIn.value = !isOurs && isLogin;
  if (needsSignIn.value) throw new SignInNeeded();
  if (!isOurs) throw new Error(`A proxy answered ${response.status}`);
  if (!response.ok) throw new Refused(result as Refusal);
  return result as T;
}

/** An answer that was cut short is no sign of a proxy. */
function isNotOurs(error: unknown): undefined {
  if ((error as Error).name !== 'SyntaxError') throw error;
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

export function changeDevice(change: DeviceChange): Promise<Device> {
  return request('POST', 'device', change);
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

const dayQuery = (day: string | null): string => (day ? `?day=${encodeURIComponent(day)}` : '');

export function leaderboard(
  game: GameKind,
  day: string | null,
  token?: string,
): Promise<Leaderboard> {
  return request('GET', `leaderboard/${game}${dayQuery(day)}`, undefined, token);
}

export function dailyRobot(game: GameKind, day: string | null, token?: string): Promise<RobotGame> {
  return request('GET', `leaderboard/${game}/robot${dayQuery(day)}`, undefined, token);
}

export function robotOn(room: string, number: number, token?: string): Promise<RobotGame> {
  return request(
    'GET',
    `rooms/${encodeURIComponent(room)}/games/${number}/robot`,
    undefined,
    token,
  );
}

export function mergeLadder(token: string, game: GameKind, ladder: Ladder): Promise<Ladder> {
  return request('POST', `me/ladders/${game}`, ladder, token);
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

/** Asks again, since a tunnel comes and goes. A failure leaves what is known. */
export function refreshServerInfo(): Promise<ServerInfo | null> {
  info = null;
  return serverInfo();
}

export function socketUrl(path: string): string {
  return apiUrl(path).replace(/^http/, 'ws');
}
