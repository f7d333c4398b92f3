// The waiting room's first card while a seat is kept for a challenged player.
import type { VNode } from 'preact';
import type { Lobby } from '../game-kit/contract';
import type { Challenge, RoomFrame } from '../generated/protocol';
import { endChallenge } from '../new-room/challenge';
import type { RoomStore } from '../room/store';
import { clubPath, redirect, roomPath } from '../routing/route';
import { text } from '../text';
import { useRequest } from '../ui/request';
import { ShareLink, useShareLink } from '../ui/ShareLink';
import { OwnRules } from './OwnRules';

interface Props {
  store: RoomStore;
  lobby: Lobby;
  room: RoomFrame;
  challenge: Challenge;
}

export function PendingChallenge({ store, lobby, room, challenge }: Props): VNode {
  const request = useRequest<'end'>();
  const link = useShareLink(roomPath(room.room));
  const { challenge: words, waiting, room: roomWords } = text();
  const wayBack = room.club ? clubPath(room.club) : '';
  const sit = (label: string): VNode | null =>
    room.you.seat ? null : (
      <button
        type="button"
        class="button primary"
        aria-busy={store.commandPending.value}
        onClick={() => store.sit('random')}
      >
        {label}
      </button>
    );
  const end = (label: string): VNode => (
    <button
      type="button"
      class="button"
      aria-busy={request.pending !== null}
      onClick={() =>
        request.run('end', () => endChallenge(room.room).then(() => redirect(wayBack)))
      }
    >
      {label}
    </button>
  );

  if (room.you.id === challenge.member) {
    const host = room.seats.find(({ seat, player }) => player && seat !== room.you.seat)?.player;
    const free = room.seats.find(({ player }) => !player);
    const side = free && lobby.describeSeat(free.seat).name;
    return (
      <>
        <h1 tabIndex={-1}>
          {host ? words.challengesYou({ name: host.name }) : waiting.joinHeadline}
        </h1>
        <p class="hint">{host && side ? words.yourSide({ seat: side }) : waiting.startsWhenFull}</p>
        <OwnRules lobby={lobby} room={room} />
        {sit(roomWords.accept)}
        {end(roomWords.decline)}
      </>
    );
  }
  return (
    <>
      <h1 tabIndex={-1}>{words.waitingFor({ name: challenge.name })}</h1>
      <p class="hint">{room.you.host ? words.sent : text().errors.seat_kept}</p>
      {room.you.host && (
        <>
          {sit(waiting.sit)}
          <ShareLink label={waiting.link} link={link} sheet={waiting.share} />
          {end(words.withdraw)}
        </>
      )}
    </>
  );
}
