// What a player may have to answer during a game: a draw, an opponent who has left or yet to come,
// or the offer of alerts.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AlertOffer } from '../alerts/AlertOffer';
import { useCountdown } from '../clock/countdown';
import { clockFace } from '../clock/format';
import type { RoomFrame } from '../generated/protocol';
import { namesIn } from '../room/names';
import type { Received, RoomStore } from '../room/store';
import { text } from '../text';
import { DeclineButton } from '../ui/DeclineButton';

/** The countdown is shown only below this, so that an opponent's reload does not trigger it. */
const WARNING_MS = 50_000;
const REFUSAL_SHOWN_MS = 4000;

interface Props {
  store: RoomStore;
  room: Received<RoomFrame>;
  /** It is another person's turn. */
  waiting: boolean;
}

export function OfferBanner({ store, room, waiting }: Props): VNode | null {
  const words = text().room;
  const opponent = room.seats.find(({ seat }) => seat !== room.you.seat);
  const offered = room.seats.some(({ seat, offers_draw }) => offers_draw && seat === room.you.seat);
  const lapsed = useJustEnded(offered);
  const forfeit = opponent?.forfeits_in_ms ?? null;
  const wait = useCountdown(forfeit ?? 0, room.receivedAt, store.cutAt.value);
  // On a phone the banner covers the top bar, and this wait can last for days.
  const [dismissedFor, dismiss] = useState(0);
  const button = (type: 'offer_draw' | 'decline_draw' | 'claim_win', label: string): VNode => (
    <button
      key={label}
      type="button"
      class={type === 'decline_draw' ? 'button' : 'button primary'}
      onClick={() => store.command({ type })}
    >
      {label}
    </button>
  );
  const banner = (line: string, ...buttons: VNode[]): VNode => (
    <div class="offer">
      <p>{line}</p>
      {buttons}
    </div>
  );

  const absence = room.club ? words.opponentAbsent : words.opponentLeft;
  if (forfeit !== null && wait === 0) return banner(absence, button('claim_win', words.claim));
  if (opponent?.offers_draw) {
    return banner(
      words.drawOfferedBy,
      button('offer_draw', words.accept),
      <DeclineButton
        key="decline"
        label={words.decline}
        onClick={() => store.command({ type: 'decline_draw' })}
      />,
    );
  }
  if (forfeit !== null && wait < WARNING_MS) {
    return (
      <div class="offer">
        <p>
          {absence} <span aria-live="off">{words.claimIn({ time: clockFace(wait) })}</span>
        </p>
      </div>
    );
  }
  if (offered) return banner(words.drawOffered, button('decline_draw', words.withdraw));
  if (opponent?.awaited && opponent.player && dismissedFor !== room.game_number) {
    const { awaited, clocksWait, understood } = words;
    const line = awaited({ name: namesIn(room, store.chat.value).of(opponent.player) });
    return banner(
      room.clock.type === 'none' ? line : `${line} ${clocksWait}`,
      <button key="dismiss" type="button" class="button" onClick={() => dismiss(room.game_number)}>
        {understood}
      </button>,
    );
  }
  if (lapsed) return banner(words.drawRefused);
  const longWait = waiting && room.clock.type === 'days';
  return longWait ? <AlertOffer form="banner" question={text().push.offerTurns} /> : null;
}

function useJustEnded(active: boolean): boolean {
  const wasActive = useRef(active);
  const [endedAt, setEndedAt] = useState<number | null>(null);
  useEffect(() => {
    if (wasActive.current && !active) setEndedAt(performance.now());
    wasActive.current = active;
  }, [active]);
  return useCountdown(REFUSAL_SHOWN_MS, endedAt) > 0 && endedAt !== null;
}
