// Picks the screen for the address.
import type { VNode } from 'preact';
import { findDailyGame } from '../daily/daily-games';
import { PlayerDialogs } from '../device/PlayerDialogs';
import { Home } from '../home/Home';
import { KeyPrompt } from '../new-room/KeyPrompt';
import { PlayLink } from '../new-room/PlayLink';
import { WorkshopPage } from '../new-room/WorkshopPage';
import { notice } from '../notices/notice';
import { ErrorPage } from '../page/ErrorPage';
import { me } from '../player/me';
import { followedClub } from '../room/club';
import { RoomPage } from '../room-page/RoomPage';
import type { Route } from '../routing/parse-route';
import { route } from '../routing/route';
import { explain } from '../text';
import { Loaded, useLoaded } from '../ui/Loaded';
import { SignIn } from './SignIn';

const loadDailyPage = () => import('../daily/DailyPage');
const loadSettings = () => import('../settings/Settings');
const loadReplay = () => import('../replay/Replay');
const loadClub = () => import('../club/ClubRoute');
const loadProjector = () => import('../club/Projector');
const loadFollower = () => import('../club/Follower');

function FollowedClub({ code }: { code: string }): VNode | null {
  const loaded = useLoaded(loadFollower);
  return typeof loaded === 'object' ? <loaded.Follower key={code + me.token} code={code} /> : null;
}

function DailyRoute(here: Extract<Route, { page: 'daily' | 'robot' }>): VNode {
  const game = findDailyGame(here.game);
  if (!game) return <ErrorPage problem={{ code: 'not_found' }} />;
  if (here.page === 'robot') {
    return (
      <Loaded load={loadReplay}>
        {({ Replay }) => <Replay key={here.game + here.day} robot={{ game, day: here.day }} />}
      </Loaded>
    );
  }
  return (
    <Loaded load={loadDailyPage}>
      {({ DailyPage }) => <DailyPage key={here.game} {...here} game={game} />}
    </Loaded>
  );
}

export function App(): VNode {
  const here = route.value;
  return (
    <>
      {here.page === 'home' && <Home />}
      {here.page === 'room' && <RoomPage key={here.code} typedCode={here.code} />}
      {here.page === 'play' && <PlayLink game={here.game} query={here.query} />}
      {here.page === 'workshop' && <WorkshopPage game={here.game} query={here.query} />}
      {(here.page === 'daily' || here.page === 'robot') && <DailyRoute key={here.page} {...here} />}
      {here.page === 'replay' && (
        <Loaded load={loadReplay}>
          {({ Replay }) => <Replay key={`${here.room}/${here.game}`} {...here} />}
        </Loaded>
      )}
      {here.page === 'club' && (
        <Loaded load={loadClub}>
          {({ ClubRoute }) => <ClubRoute key={here.code} code={here.code} />}
        </Loaded>
      )}
      {here.page === 'projector' && (
        <Loaded load={loadProjector}>
          {({ Projector }) => <Projector key={here.code} projectorKey={here.code} />}
        </Loaded>
      )}
      {here.page !== 'club' && here.page !== 'projector' && followedClub.value && (
        <FollowedClub code={followedClub.value} />
      )}
      {here.page === 'settings' && (
        <Loaded load={loadSettings}>{({ Settings }) => <Settings />}</Loaded>
      )}
      {here.page === 'missing' && <ErrorPage problem={{ code: 'not_found' }} />}
      <SignIn />
      <KeyPrompt />
      <PlayerDialogs />
      <div class="toasts" role="alert">
        {notice.value && <p class="toast">{explain(notice.value)}</p>}
      </div>
    </>
  );
}
