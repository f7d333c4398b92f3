// Why a request failed, in a form that `explain` can translate.
import type { ErrorCode, Refusal } from '../generated/protocol';

/**
 * The server's refusal, `offline` when it gave no answer, `sign_in` when a proxy's login has lapsed,
 * `socket_blocked` when only HTTP works, or `challenge_withdrawn` when a challenge's room has gone.
 */
export interface Problem {
  code: ErrorCode | 'offline' | 'sign_in' | 'socket_blocked' | 'challenge_withdrawn';
  message?: string;
  subject?: string;
}

/** What to tell the player for each code. A function is given the problem's subject. */
export type ErrorSentences = Partial<
  Record<Problem['code'], string | ((values: { subject: string }) => string)>
>;

/** The refusals that keep a visitor out of a room. Each is shown as a page, not as a toast. */
const ENTRY_DENIED = [
  'unknown_room',
  'unknown_rules',
  'daily_is_private',
  'room_locked',
  'removed',
  'no_spectators',
  'room_full',
  'not_in_club',
  'removed_from_club',
];

export function deniesEntry({ code }: Problem): boolean {
  return ENTRY_DENIED.includes(code);
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export class SignInNeeded extends Error {}

export function problemOf(error: unknown): Problem {
  if (error instanceof SignInNeeded) return { code: 'sign_in' };
  return error instanceof Refused ? error.refusal : { code: 'offline' };
}
