// The home page: what waits for the player, a card for each game, their lists, and the ways to join.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { UnlinkedNotice } from '../device/Notices';
import { rulesMark, summaries } from '../games/registry';
import type { RoomCard } from '../generated/protocol';
import { knownServer, serverInfo } from '../net/api';
import { Page } from '../page/Page';
import { text } from '../text';
import { useFocusRescue } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { Loading } from '../ui/Loading';
import { myTypedName, NameField, useTypedName } from '../ui/NameField';
import { TapShield } from '../ui/TapShield';
import { ChallengeAnswers } from './ChallengeAnswers';
import { Clubs } from './Clubs';
import { awaited } from './describe-room';
import { GameCard } from './GameCard';
import { JoinRoom } from './JoinRoom';
import { ListCard } from './ListCard';
import { useAwaitingLists, useOpenRooms, useOpponents, useOwnClubs, useOwnRooms } from './lists';
import { OpponentRow } from './OpponentRow';
import { PrivateNotice } from './PrivateNotice';
import { RoomRow } from './RoomRow';

export function Home(): VNode {
  useTypedName();
  useFocusRescue();
  const own = useOwnRooms();
  const open = useOpenRooms();
  const opponents = useOpponents();
  const clubs = useOwnClubs();
  const awaitingLists = useAwaitingLists([own, open, opponents, clubs]);
  // Prefetched, so that starting a game does not wait for it.
  useEffect(() => void serverInfo(), []);
  const words = text().home;
  const rooms = own.list?.rooms ?? [];
  const refresh = () => Promise.all([own.refresh(), opponents.refresh()]);
  const roomRow = (card: RoomCard): VNode => {
    const challenge = awaited(card) === 'challenge' && card.challenge;
    return (
      <li key={card.room} class={challenge ? 'with-actions' : undefined}>
        <RoomRow card={card} />
        {challenge && (
          <ChallengeAnswers
            code={card.room}
            name={challenge.name}
            hasOwnRules={rulesMark(card) !== ''}
            opponent={card.in_club ? undefined : challenge.opponent}
            onChange={refresh}
          />
        )}
      </li>
    );
  };
  return (
    <Page yourTurn={rooms.some((card) => awaited(card) === 'turn')}>
      <UnlinkedNotice />
      {open.problem?.code === 'private_server' && <PrivateNotice onAdmitted={open.refresh} />}
      <div class={awaitingLists ? 'home awaiting-lists' : 'home'}>
        <div class="welcome">
          <h1>{words.headline}</h1>
          <p>{words.tagline}</p>
        </div>
        {awaitingLists && <Loading />}
        <ListCard
          title={words.waitingForYou}
          class="waiting-for-you"
          rows={rooms.filter(awaited).map(roomRow)}
        />
        <div class="card place-card">
          <NameField name={myTypedName} />
        </div>
        <section class="shelf" aria-label={words.games}>
          {summaries.map((summary) => (
            <GameCard key={summary.title} summary={summary} />
          ))}
        </section>
        <div class="ways-in stack">
          <ListCard
            title={words.myGames}
            rows={rooms.filter((card) => !awaited(card)).map(roomRow)}
            source={{ listing: { ...own, refresh }, failed: words.listFailed }}
            loadMore={own.list?.next ? own.loadMore : undefined}
          />
          <ListCard
            title={text().opponents.title}
            rows={(opponents.list ?? []).map((opponent) => (
              <OpponentRow key={opponent.id} opponent={opponent} onChange={refresh} />
            ))}
            // When the server is out of reach, My games says so for both.
            source={
              own.problem ? undefined : { listing: opponents, failed: text().opponents.failed }
            }
          />
          <ListCard title={words.openRooms} rows={(open.list ?? []).map(roomRow)} />
          <JoinRoom />
          <Clubs list={clubs.list ?? []} />
        </div>
        <Link to="replay" class="quiet to-replay">
          <Icon name="replay" />
          {words.openReplay}
        </Link>
      </div>
      {knownServer.value?.untrusted_proxy && (
        <p class="hint setup-note">{text().server.untrustedProxy}</p>
      )}
      <TapShield />
    </Page>
  );
}
