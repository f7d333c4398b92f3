// The home page: what waits for the player, today's puzzles, a card for each game, and their lists.
// It opens with what this browser last knew. Only the lists, which come last, can change their size.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { UnlinkedNotice } from '../device/Notices';
import { gameKinds, registry, summaries } from '../games/registry';
import type { RoomCard } from '../generated/protocol';
import { knownServer, serverInfo } from '../net/api';
import { Page } from '../page/Page';
import { syncLadder } from '../player/ladder';
import { me } from '../player/me';
import { text } from '../text';
import { useFocusRescue } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { myTypedName, NameField, useTypedName } from '../ui/NameField';
import { TapShield } from '../ui/TapShield';
import { Clubs } from './Clubs';
import { awaited } from './describe-room';
import { GameCard } from './GameCard';
import { JoinRoom } from './JoinRoom';
import { ListCard } from './ListCard';
import { useOpenRooms, useOpponents, useOwnClubs, useOwnRooms } from './lists';
import { OpponentRow } from './OpponentRow';
import { PrivateNotice } from './PrivateNotice';
import { RoomRow } from './RoomRow';
import { useJustChanged } from './steady';
import { Today } from './Today';
import { Waiting } from './Waiting';

const IS_PRIVATE = document.querySelector('meta[name="private-server"]') !== null;

function roomRow(card: RoomCard): VNode {
  return (
    <li key={card.room}>
      <RoomRow card={card} />
    </li>
  );
}

export function Home(): VNode {
  useTypedName();
  useFocusRescue();
  const own = useOwnRooms();
  const open = useOpenRooms();
  const opponents = useOpponents();
  const clubs = useOwnClubs();
  // Prefetched, so that starting a game does not wait for it.
  useEffect(() => void serverInfo(), []);
  useEffect(() => {
    for (const kind of gameKinds) if (registry[kind].hasLadder) void syncLadder(kind);
  }, [me.token]);
  const words = text().home;
  const rooms = own.list?.rooms ?? [];
  const waiting = rooms.filter(awaited);
  const others = rooms.filter((card) => !awaited(card));
  const refresh = () => Promise.all([own.refresh(), opponents.refresh()]);
  // A newcomer's first tap makes a player, and the page must not change under that tap.
  const isReturning = useMemo(() => me.exists, []) || waiting.length > 0;
  const isShutOut = open.problem
    ? open.problem.code === 'private_server'
    : IS_PRIVATE && !isReturning && !open.list;
  const sizes = [opponents.list?.length, clubs.list?.length, open.list?.length];
  const isSettling = useJustChanged([others[0]?.room, ...sizes.map((size) => size ?? 0)].join());
  const menu = (
    <Link to="replay" class="quiet">
      <Icon name="replay" />
      {words.openReplay}
    </Link>
  );
  return (
    <Page yourTurn={waiting.some((card) => awaited(card) === 'turn')} menu={menu}>
      <UnlinkedNotice />
      {isShutOut && <PrivateNotice onAdmitted={open.refresh} />}
      <div class={isReturning ? 'home returning' : 'home'}>
        <div class="welcome">
          <h1>{words.headline}</h1>
          {!isReturning && <p>{words.tagline}</p>}
        </div>
        {isReturning && <Waiting key={me.token} cards={own.list && waiting} onChange={refresh} />}
        <Today />
        <div class="card place-card">
          <NameField name={myTypedName} />
        </div>
        <section class="shelf" aria-label={words.games}>
          {summaries.map((summary) => (
            <GameCard key={summary.title} summary={summary} />
          ))}
        </section>
        <div class="ways-in stack">
          <JoinRoom />
          <Clubs list={clubs.list ?? []} />
        </div>
        <div class={isSettling ? 'ways-in stack settling' : 'ways-in stack'}>
          <ListCard
            title={words.myGames}
            rows={others.map(roomRow)}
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
        </div>
      </div>
      {knownServer.value?.untrusted_proxy && (
        <p class="hint setup-note">{text().server.untrustedProxy}</p>
      )}
      <TapShield />
    </Page>
  );
}
