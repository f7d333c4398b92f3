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
  /** When this page last lost its connection. */
  cutAt?: number | null;
}

export function PlayerBadge({ room, info, state, cutAt = null }: Props): VNode {
  const { seat, player, wins, awaited } = info;
  const clock = state?.clocks?.find((each) => each.seat === seat);
  const scored = room.seats.length > 1 && room.game_number > 1;
  return (
    <span class={state ? 'badge at-table' : 'badge'} data-seat={seat}>
      {player &&
        !player.bot &&
        !player.deleted &&
        !room.one_device &&
        player.id !== room.you.id && (
          <Presence
            player={player}
            awaited={awaited}
            since={room.receivedAt}
            terse={Boolean(clock)}
          />
        )}
      {scored && (
        <span
          class="wins"
          role="img"
          aria-label={text().room.wins({ count: wins })}
          title={text().room.wins({ count: wins })}
        >
          <Icon name="cup" />
          {wins}
        </span>
      )}
      {state && clock && <Clock clock={clock} since={state.receivedAt} cutAt={cutAt} />}
    </span>
  );
}

function Presence({
  player,
  awaited,
  since,
  terse,
}: {
  player: Member;
  awaited: boolean;
  since: number;
  terse: boolean;
}): VNode {
  const grace = useCountdown(RECONNECTING_MS - (player.away_ms ?? RECONNECTING_MS), since);
  const absence = grace > 0 && !awaited ? 'reconnecting' : 'away';
  const presence = player.present && !awaited ? 'present' : absence;
  const word = awaited ? text().room.notArrived : text().room[presence];
  return (
    <span class="presence" data-presence={presence} title={word}>
      <span class={terse || presence === 'present' ? 'visually-hidden' : undefined}>{word}</span>
    </span>
  );
}

interface ClockProps {
  clock: ClockView;
  since: number;
  cutAt: number | null;
}

/** During a cut the page cannot know whether the server is counting, so it shows the last time known. */
function Clock({ clock, since, cutAt }: ClockProps): VNode {
  const left = useCountdown(clock.left_ms, clock.running ? since : null, cutAt);
  const unknown = clock.running && cutAt !== null && cutAt >= since;
  const running = clock.running && !unknown;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={unknown ? text().room.clockUnknown : text().clock.clock}
      data-unknown={unknown}
      data-running={running}
      data-low={running && left < LOW_MS}
    >
      {clockFace(left)}
    </span>
  );
}
