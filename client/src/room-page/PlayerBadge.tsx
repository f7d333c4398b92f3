// What the room adds to a player's card: presence, running score and clock.
import type { VNode } from 'preact';
import { useCountdown } from '../clock/countdown';
import { clockFace } from '../clock/format';
import type { ClockView, Member, RoomFrame, SeatInfo, StateFrame } from '../generated/protocol';
import type { Received } from '../room/store';
import { text } from '../text';
import { Icon } from '../ui/Icon';

/** A shorter absence is most likely a reload or a change of network. */
const RECONNECTING_MS = 20_000;
const LOW_MS = 20_000;

interface Props {
  room: Received<RoomFrame>;
  info: SeatInfo;
  state?: Received<StateFrame>;
}

export function PlayerBadge({ room, info: { seat, player, wins }, state }: Props): VNode {
  const clock = state?.clocks?.find((each) => each.seat === seat);
  const scored = room.seats.length > 1 && room.game_number > 1;
  return (
    <span class={state ? 'badge at-table' : 'badge'} data-seat={seat}>
      {player && !player.bot && player.id !== room.you.id && (
        <Presence player={player} since={room.receivedAt} terse={Boolean(clock)} />
      )}
      {scored && (
        <span
          class="wins"
          role="img"
          aria-label={text().room.wins(wins)}
          title={text().room.wins(wins)}
        >
          <Icon name="cup" />
          {wins}
        </span>
      )}
      {state && clock && <Clock clock={clock} since={state.receivedAt} />}
    </span>
  );
}

function Presence({
  player,
  since,
  terse,
}: {
  player: Member;
  since: number;
  terse: boolean;
}): VNode {
  const grace = useCountdown(RECONNECTING_MS - (player.away_ms ?? RECONNECTING_MS), since);
  const absence = grace > 0 ? 'reconnecting' : 'away';
  const presence = player.present ? 'present' : absence;
  const word = text().room[presence];
  return (
    <span class="presence" data-presence={presence} title={word}>
      <span class={terse || player.present ? 'visually-hidden' : undefined}>{word}</span>
    </span>
  );
}

function Clock({ clock: { left_ms, running }, since }: { clock: ClockView; since: number }): VNode {
  const left = useCountdown(left_ms, running ? since : null);
  return (
    <span
      class="clock"
      role="timer"
      aria-label={text().clock.clock}
      data-running={running}
      data-low={running && left < LOW_MS}
    >
      {clockFace(left)}
    </span>
  );
}
