// A draft: the hidden actions of a turn, which the server holds only for the socket that sent them.
import type { Seat, StateFrame } from '../generated/protocol';

export interface Draft {
  seat: Seat | null;
  gameNumber: number;
  /** The `seq` of the first action. */
  start: number;
  actions: object[];
}

/** Where a draft outlasts its socket. */
export interface DraftStorage {
  read(): Draft | null;
  write(draft: Draft | null): void;
}

/** A draft of no actions, from the last position that the room has saved. */
export function emptyDraft({ seat, game_number, seq, drafted }: StateFrame): Draft {
  return { seat, gameNumber: game_number, start: seq - drafted, actions: [] };
}

/** Whether the room still stands where the draft starts. */
export function startsFrom(draft: Draft, state: StateFrame): boolean {
  const { seat, gameNumber, start } = emptyDraft(state);
  return (
    !state.outcome &&
    seat === draft.seat &&
    gameNumber === draft.gameNumber &&
    start === draft.start
  );
}

/** What is left of a draft once `state` has come. `receipted` is the action that it may add. */
export function draftAfter(
  draft: Draft | null,
  state: StateFrame,
  receipted?: object,
): Draft | null {
  // On one device, the page takes the other seat while the curtain is down.
  if (draft && draft.seat !== state.seat)
    return draft.gameNumber === state.game_number && draft.seat === state.turn ? draft : null;
  const earlier = draft && startsFrom(draft, state) ? draft.actions : [];
  const actions = (receipted ? [...earlier, receipted] : earlier).slice(0, state.drafted);
  const isKnown = state.drafted > 0 && actions.length === state.drafted;
  return isKnown ? { ...emptyDraft(state), actions } : null;
}
