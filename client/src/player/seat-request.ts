// This browser's request for a seat that it lacks. The request is stored, since a phone may unload
// the page while its owner types the code in another app.
import { signal } from '@preact/signals';
import { eraseRecord, readRecord, textOf, updateRecord } from '../browser/storage';
import type { Seat } from '../generated/protocol';
import { createSeatRequest, readSeatRequest } from '../net/api';
import { me } from './me';

/** Stored names never change. */
const KEY = `${me.key}.pairing`;

export interface SeatRequest {
  room: string;
  /** Absent where the room does not show its seats to this visitor. */
  seat?: Seat;
  /** Both are absent until the server has given them. */
  code?: string;
  token?: string;
}

function stored(): SeatRequest | null {
  const { room, seat, code, token } = readRecord(KEY);
  if (!token) return null;
  const named = seat as Seat | undefined;
  return { room: textOf(room), seat: named, code: textOf(code), token: textOf(token) };
}

export const seatRequest = signal(stored());

export function askForSeat(room: string, seat?: Seat): void {
  eraseRecord(KEY);
  seatRequest.value = { room, seat };
}

export function endSeatRequest(): void {
  eraseRecord(KEY);
  seatRequest.value = null;
}

/** Gets the request its code, or asks what has become of it. Once approved, switches player. */
export async function advance(request: SeatRequest): Promise<'waiting' | 'linked' | 'lapsed'> {
  const { room, seat, token } = request;
  if (!token) {
    const { code, token } = await createSeatRequest({ room, seat });
    if (seatRequest.value === request) {
      updateRecord(KEY, { room, seat, code, token });
      seatRequest.value = { room, seat, code, token };
    }
    return 'waiting';
  }
  const answer = await readSeatRequest(token);
  if (answer.state === 'linked' && seatRequest.value === request) {
    me.adopt(token, answer.name);
    endSeatRequest();
  }
  return answer.state;
}
