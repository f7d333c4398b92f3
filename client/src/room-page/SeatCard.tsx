// One seat in the waiting room, with what this visitor may do about it.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lobby } from '../game-kit/contract';
import { LEVELS } from '../game-kit/levels';
import { entryOf } from '../games/registry';
import type { ClientMessage, RoomFrame, SeatInfo } from '../generated/protocol';
import { pendingChallenge } from '../room/challenge';
import { namesIn } from '../room/names';
import type { Received, RoomStore } from '../room/store';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { PlayerBadge } from './PlayerBadge';

interface Props {
  store: RoomStore;
  lobby: Lobby;
  room: Received<RoomFrame>;
  info: SeatInfo;
}

export function SeatCard({ store, lobby, room, info }: Props): VNode {
  const [choosing, setChoosing] = useState(false);
  const { seat, player } = info;
  const { name, description } = lobby.describeSeat(seat);
  const { waiting: words, room: roomWords, bot } = text();
  // The choice of a robot goes away if somebody takes the seat meanwhile.
  if (choosing && player) setChoosing(false);
  const mine = seat === room.you.seat;
  const challenge = pendingChallenge(room);
  const vacancy =
    challenge && room.seats.some((each) => each.player && each.player.id !== challenge.member)
      ? text().challenge.keptFor({ name: challenge.name })
      : words.freeSeat;
  const command = (message: ClientMessage, label: string, look = 'quiet underlined'): VNode => (
    <button
      key={label}
      type="button"
      class={look}
      onClick={() => {
        const sent = store.command(message);
        if (sent) setChoosing(false);
      }}
    >
      {label}
    </button>
  );
  return (
    <li class={player ? 'seat' : 'seat free'}>
      <lobby.Portrait seat={seat} />
      <h3>{name}</h3>
      <p class="sitter">
        <bdi>{player ? namesIn(room, store.chat.value).of(player) : vacancy}</bdi>
        {mine && ` (${roomWords.you})`} <PlayerBadge room={room} info={info} />
      </p>
      <p class="hint">{description}</p>
      {room.you.host && !player && !challenge && entryOf(room.game).hasBot && (
        <button type="button" class="button" onClick={() => setChoosing(true)}>
          <Icon name="robot" />
          {bot.add}
        </button>
      )}
      {mine && !challenge && command({ type: 'stand' }, words.stand)}
      {room.you.seat && !player && command({ type: 'sit', seat }, words.swap)}
      {room.you.host &&
        player &&
        !mine &&
        command({ type: 'free_seat', seat }, text().host.freeSeat)}
      {choosing && (
        <Dialog title={bot.add} onClose={() => setChoosing(false)}>
          <div class="stack">
            {LEVELS.map((level) =>
              command({ type: 'add_bot', seat, level }, bot.levels[level], 'button'),
            )}
          </div>
        </Dialog>
      )}
    </li>
  );
}
