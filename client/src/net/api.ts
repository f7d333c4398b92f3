// The server's HTTP routes.
import type {
  GameKind,
  Leaderboard,
  Me,
  NewPlayer,
  NewRoom,
  PlayerCreated,
  Refusal,
  Rename,
  RoomFound,
  ServerInfo,
} from '../generated/protocol';
import { Refused } from './refusal';

const TIMEOUT_MS = 10_000;

export async function request<T>(
  method: string,
  path: string,
  body?: object,
  token?: string,
): Promise<T> {
  const headers = new Headers();
  if (body) headers.set('content-type', 'application/json');
  if (token) headers.set('authorization', `Bearer ${token}`);
  const response = await fetch(new URL(`api/${path}`, document.baseURI), {
    method,
    headers,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // A proxy's error page is not JSON: it throws here, and counts as no answer.
  const answer: unknown = await response.json();
  if (!response.ok) throw new Refused(answer as Refusal);
  return answer as T;
}

export function createPlayer(player: NewPlayer): Promise<PlayerCreated> {
  return request('POST', 'players', player);
}

export function renamePlayer(token: string, rename: Rename): Promise<Me> {
  return request('PATCH', 'me', rename, token);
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

export function serverInfo(): Promise<ServerInfo> {
  return request('GET', 'server');
}

export function socketUrl(code: string): string {
  return new URL(`api/rooms/${code}/ws`, document.baseURI).href.replace(/^http/, 'ws');
}
