// Before the game: the seats, and either the invitation or the way to sit down.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Lobby } from '../games/game';
import { shelf } from '../games/shelf';
import type { RoomFrame, SeatInfo } from '../generated/protocol';
import { text } from '../i18n/text';
import type { RoomStore } from '../room/store';
import { Form } from '../ui/Form';
import { NameField } from '../ui/NameField';
import { Invite } from './Invite';
import { Spectators } from './Spectators';

interface Props {
  store: RoomStore;
  lobby: Lobby;
  room: RoomFrame;
}

function greeting({ lobby, room }: Props): string {
  const words = text().waiting;
  const waiter = room.seats.find(({ player }) => player)?.player;
  const free = room.seats.find(({ player }) => !player);
  if (room.you.seat || !waiter || !free) return words.startsWhenFull;
  return words.awaitedBy(waiter.name, lobby.describeSeat(free.seat).name.toLowerCase());
}

export function WaitingRoom(props: Props): VNode {
  const { lobby, room } = props;
  const { box } = shelf[room.game];
  const words = text().waiting;
  return (
    <div class="waiting-room">
      <section class="card stack invitation">
        <h1>{room.you.seat ? words.inviteHeadline : words.joinHeadline}</h1>
        <p class="hint">{greeting(props)}</p>
        {room.you.seat ? <Invite code={room.room} /> : <SitDown {...props} />}
      </section>
      <section class="game-box">
        <div class="lid">
          <box.Cover />
          <h2>{box.title}</h2>
        </div>
        <div class="stack">
          <ul class="seats">
            {room.seats.map((info) => (
              <SeatCard key={info.seat} info={info} {...props} />
            ))}
          </ul>
          <ul class="tags">
            {lobby.describeOptions(room.options).map((option) => (
              <li key={option} class="tag">
                {option}
              </li>
            ))}
          </ul>
          <Spectators room={room} />
        </div>
      </section>
    </div>
  );
}

function SitDown({ store, lobby, room }: Props): VNode {
  const name = useSignal('');
  const free = room.seats.filter(({ player }) => !player).map(({ seat }) => seat);
  const words = text().waiting;
  const sit = (button: HTMLElement | null): Promise<void> =>
    store.sit(free.find((seat) => seat === button?.dataset.seat) ?? 'random', name.value);
  return (
    <Form onSubmit={sit}>
      <NameField name={name} hint={room.you.name} />
      {free.map((seat) => (
        <button
          key={seat}
          type="submit"
          class="button primary"
          data-seat={seat}
          aria-busy={store.asking.value}
        >
          {free.length === 1 ? words.sit : words.sitAs(lobby.describeSeat(seat).name)}
        </button>
      ))}
    </Form>
  );
}

function SeatCard({
  store,
  lobby,
  room,
  info: { seat, player },
}: Props & { info: SeatInfo }): VNode {
  const { name, pitch } = lobby.describeSeat(seat);
  const { waiting: words, room: roomWords } = text();
  const mine = seat === room.you.seat;
  return (
    <li class={player ? 'seat' : 'seat free'}>
      <lobby.Portrait seat={seat} />
      <h3>{name}</h3>
      <p class="sitter">
        <bdi>{player?.name ?? words.freeSeat}</bdi>
        {mine && ` (${roomWords.you})`}
        {player && !player.present && ` (${roomWords.away})`}
      </p>
      <p class="hint">{pitch}</p>
      {room.you.seat && (mine || !player) && (
        <button
          type="button"
          class="quiet underlined"
          onClick={() => store.command(mine ? { type: 'stand' } : { type: 'sit', seat })}
        >
          {mine ? words.stand : words.swap}
        </button>
      )}
    </li>
  );
}
