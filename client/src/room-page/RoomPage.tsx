// A room: decides who enters it, connects, then shows the waiting room or the table.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { PrivateDaily } from '../daily/PrivateDaily';
import { entryOf } from '../games/registry';
import { takeJoinIntent } from '../new-room/create';
import { deniesEntry, type Problem } from '../notices/problem';
import { EntryFocus } from '../page/EntryFocus';
import { ErrorPage } from '../page/ErrorPage';
import { MenuExtras, Page } from '../page/Page';
import { UnlinkedPage } from '../page/UnlinkedPage';
import { updatePlayer } from '../player/list';
import { me } from '../player/me';
import { pendingChallenge } from '../room/challenge';
import { type RoomPlayer, RoomStore } from '../room/store';
import { parseCode } from '../routing/room-code';
import { text } from '../text';
import { Loaded } from '../ui/Loaded';
import { Loading } from '../ui/Loading';
import { Curtain } from './Curtain';
import { useSharedDevice } from './one-device';
import { Playing } from './Playing';
import { RoomLayout } from './RoomLayout';
import { SeatButton, SeatMenu, SeatQuestion } from './SeatQuestion';
import { WaitingRoom } from './WaitingRoom';

/** One connection is one player's, whoever becomes the device's current one meanwhile. */
class Entrant implements RoomPlayer {
  entered = '';

  async token(): Promise<string> {
    this.entered ||= await me.enter();
    return this.entered;
  }

  learnName(name: string): void {
    if (me.token === this.entered && me.name !== name) updatePlayer(this.entered, { name });
  }
}

/** How many times this page has lost or changed its player. Getting a first one does not count. */
function usePlayerChanges(): number {
  const seen = useRef({ token: me.token, changes: 0 }).current;
  if (seen.token && seen.token !== me.token) seen.changes++;
  seen.token = me.token;
  return seen.changes;
}

export function RoomPage({ typedCode }: { typedCode: string }): VNode {
  const code = parseCode(typedCode);
  const changes = usePlayerChanges();
  useEffect(() => me.pin(), []);
  if (!code) return <ErrorPage problem={{ code: 'unknown_room' }} />;
  if (me.isUnlinked || (changes > 0 && !me.exists)) {
    return (
      <UnlinkedPage>
        <SeatButton code={code} />
      </UnlinkedPage>
    );
  }
  return <ConnectedRoom key={changes} code={code} />;
}

function Refusal({ code, problem }: { code: string; problem: Problem }): VNode {
  const mayHaveSeat = deniesEntry(problem) && !problem.code.startsWith('unknown_');
  const way = mayHaveSeat && <SeatButton code={code} />;
  if (problem.code !== 'daily_is_private') return <ErrorPage problem={problem}>{way}</ErrorPage>;
  return <PrivateDaily subject={problem.subject}>{way}</PrivateDaily>;
}

function ConnectedRoom({ code }: { code: string }): VNode {
  const entrant = useMemo(() => new Entrant(), []);
  const store = useMemo(() => new RoomStore(code, entrant, takeJoinIntent(code)), [code]);
  useEffect(() => () => store.close(), [store]);
  const room = store.room.value;
  const { handover, ...shared } = useSharedDevice(store);
  const state = handover ? null : store.state.value;
  const refused = store.status.value === 'refused';
  const problem = refused ? (store.lastProblem.value ?? { code: 'unavailable' as const }) : null;

  useEffect(() => {
    if (problem?.code === 'bad_token') me.refuse(entrant.entered);
    // A server on the wrong store knows neither the room nor the player, and both may come back.
    if (problem?.code === 'unknown_room') void me.check(({ token }) => token === me.token);
  }, [problem?.code]);
  useEffect(() => {
    if (room?.you.seat) me.keep();
  }, [room?.you.seat]);

  if (problem?.code === 'unknown_room' && room && pendingChallenge(room))
    return <ErrorPage problem={{ code: 'challenge_withdrawn' }} />;
  if (problem && problem.code !== 'bad_token') return <Refusal code={code} problem={problem} />;
  const isTimed = Boolean(state?.seat && state.clocks && !state.outcome);
  const reconnecting = isTimed ? text().reconnectingOnTheClock : text().reconnecting;
  const connectionNotice = (
    <div class="link-notice" role="status">
      {store.status.value === 'reconnecting' && (
        <p>{store.isBlocked.value ? text().errors.socket_blocked : reconnecting}</p>
      )}
    </div>
  );
  // The store goes on dialling, so the room opens once the proxy is mended.
  if (!room && store.isBlocked.value) return <ErrorPage problem={{ code: 'socket_blocked' }} />;
  if (!room || problem) {
    return (
      <Page>
        {connectionNotice}
        <Loading />
      </Page>
    );
  }
  return (
    <MenuExtras.Provider value={<SeatMenu room={room} />}>
      <RoomLayout store={store} room={room} state={state}>
        {connectionNotice}
        <SeatQuestion room={room} />
        <Loaded load={entryOf(room.game).load}>
          {(game) => {
            if (handover && game.lobby)
              return <Curtain room={room} lobby={game.lobby} handover={handover} />;
            // When a rematch changes the game, the two frames disagree for an instant.
            if (state?.game === room.game) {
              return (
                <>
                  <Playing store={store} game={game} room={room} state={state} {...shared} />
                  <EntryFocus key={state.game_number} />
                </>
              );
            }
            if (room.phase !== 'waiting' || !game.lobby) return <Loading />;
            return (
              <>
                <WaitingRoom store={store} lobby={game.lobby} room={room} />
                <EntryFocus key={room.you.seat ?? 'standing'} />
              </>
            );
          }}
        </Loaded>
      </RoomLayout>
    </MenuExtras.Provider>
  );
}
