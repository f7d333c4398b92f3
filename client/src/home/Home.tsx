// The home page: a card for each game, the player's own rooms, and the ways to join one.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UnlinkedNotice } from '../device/Notices';
import { summaries } from '../games/registry';
import { knownServer, serverInfo } from '../net/api';
import { Page } from '../page/Page';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { myTypedName, NameField, useTypedName } from '../ui/NameField';
import { GameCard } from './GameCard';
import { JoinRoom } from './JoinRoom';
import { fetchOpenRooms, fetchOwnRooms, isMyTurn, useRooms } from './lists';
import { PrivateNotice } from './PrivateNotice';
import { RoomList } from './RoomList';

export function Home(): VNode {
  useTypedName();
  const { rooms: own, failure } = useRooms(fetchOwnRooms);
  const [keysGiven, setKeysGiven] = useState(0);
  const listed = useRooms(fetchOpenRooms, keysGiven);
  const open = listed.rooms.filter(({ seats }) => !seats.some(({ you }) => you));
  // Prefetched, so that starting a game does not wait for it.
  useEffect(() => void serverInfo(), []);
  const words = text().home;
  const hasMyTurn = own.some(isMyTurn);
  const myGames = (
    <RoomList
      title={words.myGames}
      failure={failure}
      rooms={[...own.filter(isMyTurn), ...own.filter((card) => !isMyTurn(card))]}
    />
  );
  return (
    <Page yourTurn={hasMyTurn}>
      <UnlinkedNotice />
      {listed.failure?.problem.code === 'private_server' && (
        <PrivateNotice onAdmitted={() => setKeysGiven((count) => count + 1)} />
      )}
      <div class="home">
        <div class="welcome">
          <h1>{words.headline}</h1>
          <p>{words.tagline}</p>
        </div>
        <div class="card place-card">
          <NameField name={myTypedName} />
        </div>
        {hasMyTurn && myGames}
        <section class="shelf" aria-label={words.games}>
          {summaries.map((summary) => (
            <GameCard key={summary.title} summary={summary} />
          ))}
        </section>
        <div class="ways-in stack">
          {!hasMyTurn && myGames}
          <RoomList title={words.openRooms} rooms={open} />
          <JoinRoom />
        </div>
        <Link to="replay" class="quiet to-replay">
          <Icon name="replay" />
          {words.openReplay}
        </Link>
      </div>
      {knownServer.value?.untrusted_proxy && (
        <p class="hint setup-note">{text().server.untrustedProxy}</p>
      )}
    </Page>
  );
}
