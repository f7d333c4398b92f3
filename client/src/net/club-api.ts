// The server's routes for clubs. Each takes the token first.
import type {
  ClubChange,
  ClubFound,
  ClubFrame,
  ClubLeaderboard,
  ClubList,
  Evening,
  EveningList,
  GameKind,
  MemberChange,
  NewClub,
  NewMember,
  NewTables,
  ProjectorKey,
  RoomFound,
  Round,
  Ruling,
} from '../generated/protocol';
import { request } from './api';

const at = (code: string, rest = ''): string => `clubs/${encodeURIComponent(code)}${rest}`;

export function createClub(token: string, club: NewClub): Promise<ClubFound> {
  return request('POST', 'clubs', club, token);
}

export function ownClubs(token: string): Promise<ClubList> {
  return request('GET', 'me/clubs', undefined, token);
}

/** An outsider is given its name alone. */
export function readClub(token: string | undefined, code: string): Promise<ClubFrame | ClubFound> {
  return request('GET', at(code), undefined, token);
}

export function changeClub(token: string, code: string, change: ClubChange): Promise<unknown> {
  return request('PATCH', at(code), change, token);
}

export function deleteClub(token: string, code: string): Promise<unknown> {
  return request('DELETE', at(code), undefined, token);
}

export function joinClub(token: string, code: string, member: NewMember): Promise<unknown> {
  return request('POST', at(code, '/members'), member, token);
}

export function changeMember(
  token: string,
  code: string,
  id: number,
  change: MemberChange,
): Promise<unknown> {
  return request('PATCH', at(code, `/members/${id}`), change, token);
}

export function removeMember(token: string, code: string, id: number): Promise<unknown> {
  return request('DELETE', at(code, `/members/${id}`), undefined, token);
}

export function pairRound(token: string, code: string, tables: NewTables): Promise<Round> {
  return request('POST', at(code, '/rounds'), tables, token);
}

export function seatTwo(token: string, code: string, tables: NewTables): Promise<RoomFound> {
  return request('POST', at(code, '/tables'), tables, token);
}

export function challengeMember(
  token: string,
  code: string,
  tables: NewTables,
): Promise<RoomFound> {
  return request('POST', at(code, '/challenges'), tables, token);
}

export function giveResult(
  token: string,
  code: string,
  room: string,
  ruling: Ruling,
): Promise<unknown> {
  return request('PATCH', at(code, `/tables/${room}`), ruling, token);
}

export function endEvening(token: string, code: string, voidGames: boolean): Promise<unknown> {
  return request('DELETE', at(code, `/evening?void=${voidGames}`), undefined, token);
}

export function listEvenings(token: string, code: string): Promise<EveningList> {
  return request('GET', at(code, '/evenings'), undefined, token);
}

export function readEvening(token: string, code: string, number: number): Promise<Evening> {
  return request('GET', at(code, `/evenings/${number}`), undefined, token);
}

export function projectorKey(token: string, code: string): Promise<ProjectorKey> {
  return request('POST', at(code, '/projector'), {}, token);
}

export function revokeProjector(token: string, code: string): Promise<unknown> {
  return request('DELETE', at(code, '/projector'), undefined, token);
}

export function findProjector(key: string): Promise<ClubFound> {
  return request('GET', `projectors/${encodeURIComponent(key)}`);
}

export function clubLeaderboard(
  token: string,
  code: string,
  game: GameKind,
  period: { day: string | null; week: boolean },
): Promise<ClubLeaderboard> {
  const day = period.day ? `&day=${period.day}` : '';
  return request(
    'GET',
    at(code, `/leaderboard/${game}?week=${period.week}${day}`),
    undefined,
    token,
  );
}
