// Passes a game on one device from one player to the other.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageVisible } from '../browser/page-visible';
import { entryOf } from '../games/registry';
import type { Seat, StateFrame } from '../generated/protocol';
import type { RoomStore } from '../room/store';

export interface Handover {
  /** The seat whose player must take the device before the table is shown. */
  next: Seat;
  /** Absent until the server has confirmed that it is their turn. */
  lift?: () => void;
}

export interface SharedDevice {
  /** Null while the table may be shown. */
  handover: Handover | null;
  onHandOver?: () => void;
  /** What the seat with no secrets last saw at the table, while it is their turn again. */
  cameFrom?: StateFrame;
}

export function useSharedDevice(store: RoomStore): SharedDevice {
  const room = store.room.value;
  const state = store.state.value;
  const secretSeat = room?.one_device ? entryOf(room.game).secretSeat : undefined;
  const openSeat = room?.seats.find(({ seat }) => seat !== secretSeat)?.seat;
  const visible = pageVisible.value;
  // The state is dropped at each handover, and whose turn it is must outlast it.
  const last = useRef<{ turn: Seat | null; game: number }>({ turn: null, game: 0 });
  if (state) last.current = { turn: state.turn, game: state.game_number };
  const { turn, game } = last.current;
  const thisTurn = `${game} ${turn}`;
  const [lifted, setLifted] = useState<string | null>(null);
  const isCovered = Boolean(secretSeat && turn && (lifted !== thisTurn || !visible));
  // The curtain falls at the tap that ends the turn, however long the server then takes.
  const [isLeaving, setLeaving] = useState(false);
  const isPending = store.pending.value !== null;
  const seen = useRef<StateFrame>();
  if (state && state.seat === openSeat) {
    if (state.turn === secretSeat) seen.current = state;
    else if (isPending) seen.current = undefined;
  }

  useLayoutEffect(() => {
    if (!isLeaving || isPending) return;
    setLeaving(false);
    setLifted(null);
  }, [isLeaving, isPending]);
  useLayoutEffect(() => {
    if (isCovered) setLifted(null);
    if (!room?.one_device || !state?.turn || isPending) return;
    if (isCovered ? state.seat !== secretSeat : state.seat === state.turn) return;
    if (secretSeat) store.state.value = null;
    store.playAs(isCovered ? undefined : state.turn);
  }, [isCovered, isPending, state?.seat, state?.turn, game]);

  if (!secretSeat) return { handover: null };
  if (isLeaving && turn && openSeat) return { handover: { next: openSeat } };
  return {
    handover: isCovered && turn ? { next: turn, lift: () => setLifted(thisTurn) } : null,
    onHandOver: state?.seat === secretSeat ? () => setLeaving(true) : undefined,
    cameFrom:
      state?.seat === openSeat && seen.current?.game_number === game ? seen.current : undefined,
  };
}
