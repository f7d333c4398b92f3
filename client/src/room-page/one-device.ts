// Passes a game on one device from one player to the other.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageVisible } from '../browser/page-visible';
import { entryOf } from '../games/registry';
import type { Seat } from '../generated/protocol';
import type { RoomStore } from '../room/store';

export interface Handover {
  /** The seat whose player must take the device before the table is shown. */
  next: Seat;
  lift(): void;
}

/** Null while the table may be shown. */
export function useHandover(store: RoomStore): Handover | null {
  const room = store.room.value;
  const state = store.state.value;
  const secretSeat = room?.one_device ? entryOf(room.game).secretSeat : undefined;
  const visible = pageVisible.value;
  // The state is dropped at each handover, and whose turn it is must outlast it.
  const last = useRef<{ turn: Seat | null; game: number }>({ turn: null, game: 0 });
  if (state) last.current = { turn: state.turn, game: state.game_number };
  const { turn, game } = last.current;
  const thisTurn = `${game} ${turn}`;
  const [lifted, setLifted] = useState<string | null>(null);
  const isCovered = Boolean(secretSeat && turn && (lifted !== thisTurn || !visible));

  useLayoutEffect(() => {
    if (isCovered) setLifted(null);
    if (!room?.one_device || !state?.turn) return;
    if (isCovered ? state.seat !== secretSeat : state.seat === state.turn) return;
    if (secretSeat) store.state.value = null;
    store.playAs(isCovered ? undefined : state.turn);
  }, [isCovered, state?.seat, state?.turn, game]);

  return isCovered && turn ? { next: turn, lift: () => setLifted(thisTurn) } : null;
}
