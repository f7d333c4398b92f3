// Offers someone with no seat the way to one that is theirs in another browser.
import './seat-question.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomFrame, Seat } from '../generated/protocol';
import { showPlayerDialog } from '../player/dialogs';
import { me } from '../player/me';
import { namesIn } from '../room/names';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { MenuItem } from '../ui/Menu';

const RECORD = 'watching';
const ROOMS_KEPT = 50;

function askForSeat(room: string, seat?: Seat): void {
  showPlayerDialog({ is: 'link', wanted: { room, seat } });
}

function dismissedRooms(): unknown[] {
  const { rooms } = me.recall(RECORD);
  return Array.isArray(rooms) ? rooms : [];
}

/** The seats that this visitor might hold in another browser. */
function claimable(room: RoomFrame): { seat: Seat; name: string }[] {
  if (room.you.seat) return [];
  const names = namesIn(room, []);
  return room.seats.flatMap(({ seat, player }) =>
    player && !player.bot && !player.deleted ? { seat, name: names.of(player) } : [],
  );
}

export function SeatQuestion({ room }: { room: RoomFrame }): VNode | null {
  const [dismissed, setDismissed] = useState(() => dismissedRooms().includes(room.room));
  const seats = claimable(room);
  // A club's members watch each other's tables all evening. The menu still has the way in.
  if (dismissed || seats.length === 0 || room.phase === 'waiting' || room.club) return null;
  const words = text().seatQuestion;
  const dismiss = (): void => {
    me.remember(RECORD, { rooms: [...dismissedRooms(), room.room].slice(-ROOMS_KEPT) });
    setDismissed(true);
    document.querySelector<HTMLElement>('main')?.focus();
  };
  return (
    <section class="seat-question" aria-label={words.question}>
      <p>{words.question}</p>
      <div class="seat-answers">
        {seats.map(({ seat, name }) => (
          <button
            key={seat}
            type="button"
            class="button"
            onClick={() => askForSeat(room.room, seat)}
          >
            <bdi>{words.iAm({ name })}</bdi>
          </button>
        ))}
      </div>
      <button type="button" class="quiet" aria-label={words.justWatching} onClick={dismiss}>
        <Icon name="cross" />
      </button>
    </section>
  );
}

/** A spectator's menu items. The seats stay there once the question is dismissed. */
export function SeatMenu({ room }: { room: RoomFrame }): VNode {
  return (
    <>
      {claimable(room).map(({ seat, name }) => (
        <MenuItem key={seat} icon="link" onClick={() => askForSeat(room.room, seat)}>
          {text().seatQuestion.iAm({ name })}
        </MenuItem>
      ))}
      {!room.you.seat && room.phase !== 'waiting' && (
        <MenuItem icon="eye" onClick={() => showPlayerDialog({ is: 'name' })}>
          {text().seatQuestion.watchAs}
        </MenuItem>
      )}
    </>
  );
}

/** For a page that shows no seats, because the room has refused the visitor. */
export function SeatButton({ code }: { code: string }): VNode {
  return (
    <button type="button" class="button" onClick={() => askForSeat(code)}>
      {text().seatQuestion.haveSeat}
    </button>
  );
}
