// Before the game: the seats, and either the invitation or the way to sit down.
import type { VNode } from 'preact';
import { AlertOffer } from '../alerts/AlertOffer';
import { describeClock } from '../clock/format';
import type { Lobby } from '../game-kit/contract';
import { registry } from '../games/registry';
import type { RoomFrame } from '../generated/protocol';
import { me } from '../player/me';
import { pendingChallenge } from '../room/challenge';
import type { Received, RoomStore } from '../room/store';
import { clubPath } from '../routing/route';
import { playerName, text } from '../text';
import { Form } from '../ui/Form';
import { Link } from '../ui/Link';
import { NameField, useTypedName } from '../ui/NameField';
import { AccessControls } from './AccessControls';
import { Configure } from './Configure';
import { Invite } from './Invite';
import { OwnRules } from './OwnRules';
import { PendingChallenge } from './PendingChallenge';
import { SeatCard } from './SeatCard';
import { Spectators } from './Spectators';

interface Props {
  store: RoomStore;
  lobby: Lobby;
  room: Received<RoomFrame>;
}

function greeting({ lobby, room }: Props): string {
  const words = text().waiting;
  const waiter = room.seats.find(({ player }) => player)?.player;
  const free = room.seats.find(({ player }) => !player);
  if (room.you.seat || !waiter || !free) return words.startsWhenFull;
  return words.awaitedBy({ name: playerName(waiter), seat: lobby.describeSeat(free.seat).name });
}

function Invitation(props: Props): VNode {
  const { store, room } = props;
  const words = text().waiting;
  // Only a guest whom somebody is waiting for has nobody to invite.
  const alsoInvites = room.you.host || room.seats.every(({ player }) => !player);
  return (
    <>
      <h1 tabIndex={-1}>{room.you.seat ? words.inviteHeadline : words.joinHeadline}</h1>
      <p class="hint">{greeting(props)}</p>
      {store.seatFreed.value && (
        <p class="waiting-notice" role="alert">
          {text().room.seatFreed}
        </p>
      )}
      {room.you.host && room.challenge?.declined && (
        <p class="waiting-notice" role="alert">
          {text().challenge.declined({ name: room.challenge.name })}
        </p>
      )}
      {!room.you.seat && <OwnRules {...props} />}
      {!room.you.seat && <SitDown {...props} />}
      {!room.you.seat && alsoInvites && <h2 class="invite-too">{words.inviteHeadline}</h2>}
      {(room.you.seat || alsoInvites) && <Invite code={room.room} />}
    </>
  );
}

function ClubChallengeDeclined({ club, name }: { club: string; name: string }): VNode {
  return (
    <>
      <h1 tabIndex={-1}>{text().missing.challenge_withdrawn}</h1>
      <p role="alert">{text().challenge.declined({ name })}</p>
      <Link to={clubPath(club)} class="button primary">
        {text().club.back}
      </Link>
    </>
  );
}

export function WaitingRoom(props: Props): VNode {
  const { store, lobby, room } = props;
  const { summary } = registry[room.game];
  const challenge = pendingChallenge(room);
  const awaited = challenge ? 'offerChallenge' : 'offerWaiting';
  return (
    <div class="waiting-room">
      <section class="card stack invitation">
        {challenge ? (
          <PendingChallenge {...props} challenge={challenge} />
        ) : room.club ? (
          <ClubChallengeDeclined club={room.club} name={room.challenge?.name ?? ''} />
        ) : (
          <Invitation {...props} />
        )}
        {room.you.seat && !room.club && <AlertOffer form="card" question={text().push[awaited]} />}
      </section>
      <section class="game-box">
        <div class="lid">
          <summary.Cover />
          <h2>{summary.title}</h2>
        </div>
        <div class="stack">
          <ul class="seats">
            {room.seats.map((info) => (
              <SeatCard key={info.seat} info={info} {...props} />
            ))}
          </ul>
          <ul class="tags">
            {[...lobby.describeOptions(room.options), describeClock(room.clock)].map((option) => (
              <li key={option} class="tag">
                {option}
              </li>
            ))}
          </ul>
          {room.you.seat && <OwnRules {...props} />}
          {room.you.host && !room.club ? (
            <Configure store={store} room={room} />
          ) : (
            <Spectators store={store} room={room} />
          )}
        </div>
      </section>
      {room.you.host && !challenge && !room.club && (
        <section class="card stack">
          <h2>{text().host.access}</h2>
          <AccessControls store={store} room={room} />
        </section>
      )}
    </div>
  );
}

/** Empty until something is typed, since the present name shows as the field's hint. */
const newName = {
  get value(): string {
    return me.pendingName ?? '';
  },
  set value(name: string) {
    me.typedName = name;
  },
};

function SitDown({ store, lobby, room }: Props): VNode {
  useTypedName();
  const free = room.seats.filter(({ player }) => !player).map(({ seat }) => seat);
  const words = text().waiting;
  const sit = async (button: HTMLElement | null): Promise<void> => {
    await me.sendTypedName();
    store.sit(free.find((seat) => seat === button?.dataset.seat) ?? 'random');
  };
  return (
    <Form onSubmit={sit}>
      <NameField name={newName} hint={room.you.name} />
      {free.map((seat) => (
        <button
          key={seat}
          type="submit"
          class="button primary"
          data-seat={seat}
          aria-busy={store.commandPending.value}
        >
          {free.length === 1 ? words.sit : words.sitAs({ seat: lobby.describeSeat(seat).name })}
        </button>
      ))}
    </Form>
  );
}
