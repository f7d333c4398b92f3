// What a player may have to answer during a game: a draw, or an opponent who has left.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useCountdown } from '../clock/countdown';
import { clockFace } from '../clock/words';
import type { RoomFrame } from '../generated/protocol';
import { text } from '../i18n/text';
import type { Arrived, RoomStore } from '../room/store';

/** The wait is shown only from here on, so that a reload alarms nobody. */
const WARNING_MS = 50_000;
const REFUSAL_SHOWN_MS = 4000;

export function Offer({
  store,
  room,
}: {
  store: RoomStore;
  room: Arrived<RoomFrame>;
}): VNode | null {
  const words = text().room;
  const rival = room.seats.find(({ seat }) => seat !== room.you.seat);
  const offered = room.seats.some(({ seat, offers_draw }) => offers_draw && seat === room.you.seat);
  const lapsed = useJustEnded(offered);
  const forfeit = rival?.forfeits_in_ms ?? null;
  const wait = useCountdown(forfeit ?? 0, room.arrivedAt);
  const answer = (type: 'offer_draw' | 'decline_draw' | 'claim_win', label: string): VNode => (
    <button
      key={label}
      type="button"
      class={type === 'decline_draw' ? 'button' : 'button primary'}
      onClick={() => store.command({ type })}
    >
      {label}
    </button>
  );
  const banner = (line: string, ...answers: VNode[]): VNode => (
    <div class="offer">
      <p>{line}</p>
      {answers}
    </div>
  );

  if (forfeit !== null && wait === 0)
    return banner(words.opponentLeft, answer('claim_win', words.claim));
  if (rival?.offers_draw) {
    return banner(
      words.drawOfferedBy,
      answer('offer_draw', words.accept),
      answer('decline_draw', words.decline),
    );
  }
  if (forfeit !== null && wait < WARNING_MS) {
    return (
      <div class="offer">
        <p>
          {words.opponentLeft} <span aria-live="off">{words.claimIn(clockFace(wait))}</span>
        </p>
      </div>
    );
  }
  if (offered) return banner(words.drawOffered, answer('decline_draw', words.withdraw));
  return lapsed ? banner(words.drawRefused) : null;
}

function useJustEnded(standing: boolean): boolean {
  const stood = useRef(standing);
  const [endedAt, setEndedAt] = useState<number | null>(null);
  useEffect(() => {
    if (stood.current && !standing) setEndedAt(performance.now());
    stood.current = standing;
  }, [standing]);
  return useCountdown(REFUSAL_SHOWN_MS, endedAt) > 0 && endedAt !== null;
}
