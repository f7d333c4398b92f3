// What stands in place of the table while the device changes hands.
import type { VNode } from 'preact';
import type { Lobby } from '../game-kit/contract';
import { entryOf } from '../games/registry';
import type { RoomFrame } from '../generated/protocol';
import { EntryFocus } from '../page/EntryFocus';
import { namesIn } from '../room/names';
import { text } from '../text';
import type { Handover } from './one-device';

interface Props {
  room: RoomFrame;
  lobby: Lobby;
  handover: Handover;
}

export function Curtain({ room, lobby, handover: { next, lift } }: Props): VNode {
  const words = text().oneDevice;
  const player = room.seats.find(({ seat }) => seat === next)?.player;
  const name = player ? namesIn(room, []).of(player) : '';
  return (
    <div class="curtain">
      <lobby.Portrait seat={next} />
      <h1>{lobby.describeSeat(next).name}</h1>
      <p>{words.pass({ name })}</p>
      {next === entryOf(room.game).secretSeat && <p>{words.lookAway}</p>}
      <button type="button" class="button primary" aria-disabled={!lift} onClick={lift}>
        {lift ? words.lift({ name }) : words.saving}
      </button>
      <EntryFocus key={next} />
    </div>
  );
}
