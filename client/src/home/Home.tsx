// The home page: the shelf of games, the player's own games, and the ways into a room.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { boxes } from '../games/shelf';
import { text } from '../i18n/text';
import { serverInfo } from '../net/api';
import { me } from '../player/me';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { NameField } from '../ui/NameField';
import { Page } from '../ui/Page';
import { JoinRoom } from './JoinRoom';
import { awaitsMe, fetchOpenTables, fetchOwnRooms, useRooms } from './lists';
import { RoomList } from './RoomList';
import { ShelvedGame } from './ShelvedGame';

export function Home(): VNode {
  const name = useSignal(me.name);
  const own = useRooms(fetchOwnRooms);
  const open = useRooms(fetchOpenTables).filter(({ seats }) => !seats.some(({ you }) => you));
  // Asked now, so that starting a game does not wait for it.
  useEffect(() => void serverInfo(), []);
  const words = text().home;
  const awaited = own.some(awaitsMe);
  const myGames = (
    <RoomList
      title={words.myGames}
      rooms={[...own.filter(awaitsMe), ...own.filter((card) => !awaitsMe(card))]}
    />
  );
  return (
    <Page yourTurn={awaited}>
      <div class="home">
        <div class="welcome">
          <h1>{words.headline}</h1>
          <p>{words.tagline}</p>
        </div>
        <div class="card place-card">
          <NameField name={name} />
        </div>
        {awaited && myGames}
        <section class="shelf" aria-label={words.shelf}>
          {boxes.map((box) => (
            <ShelvedGame key={box.title} box={box} name={name} />
          ))}
        </section>
        <div class="ways-in stack">
          {!awaited && myGames}
          <RoomList title={words.openTables} rooms={open} />
          <JoinRoom name={name} />
        </div>
        <Link to="replay" class="quiet to-replay">
          <Icon name="replay" />
          {words.openReplay}
        </Link>
      </div>
    </Page>
  );
}
