// The home page: a card for each game, the player's own rooms, and the ways to join one.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { summaries } from '../games/registry';
import { serverInfo } from '../net/api';
import { Page } from '../page/Page';
import { me } from '../player/me';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { NameField } from '../ui/NameField';
import { GameCard } from './GameCard';
import { JoinRoom } from './JoinRoom';
import { fetchOpenRooms, fetchOwnRooms, isMyTurn, useRooms } from './lists';
import { RoomList } from './RoomList';

export function Home(): VNode {
  const name = useSignal(me.name);
  const own = useRooms(fetchOwnRooms);
  const open = useRooms(fetchOpenRooms).filter(({ seats }) => !seats.some(({ you }) => you));
  // Prefetched, so that starting a game does not wait for it.
  useEffect(() => void serverInfo(), []);
  const words = text().home;
  const hasMyTurn = own.some(isMyTurn);
  const myGames = (
    <RoomList
      title={words.myGames}
      rooms={[...own.filter(isMyTurn), ...own.filter((card) => !isMyTurn(card))]}
    />
  );
  return (
    <Page yourTurn={hasMyTurn}>
      <div class="home">
        <div class="welcome">
          <h1>{words.headline}</h1>
          <p>{words.tagline}</p>
        </div>
        <div class="card place-card">
          <NameField name={name} />
        </div>
        {hasMyTurn && myGames}
        <section class="shelf" aria-label={words.games}>
          {summaries.map((summary) => (
            <GameCard key={summary.title} summary={summary} name={name} />
          ))}
        </section>
        <div class="ways-in stack">
          {!hasMyTurn && myGames}
          <RoomList title={words.openRooms} rooms={open} />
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
