// A room: connects to it, then shows the waiting room or the table.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { PrivateDaily } from '../daily/PrivateDaily';
import { entryOf } from '../games/registry';
import { takeJoinIntent } from '../new-room/create';
import { ErrorPage } from '../page/ErrorPage';
import { Page } from '../page/Page';
import { me } from '../player/me';
import { RoomStore } from '../room/store';
import { parseCode } from '../routing/room-code';
import { text } from '../text';
import { Loaded } from '../ui/Loaded';
import { Loading } from '../ui/Loading';
import { Playing } from './Playing';
import { RoomLayout } from './RoomLayout';
import { WaitingRoom } from './WaitingRoom';

export function RoomPage({ typedCode }: { typedCode: string }): VNode {
  const code = parseCode(typedCode);
  return code ? <ConnectedRoom code={code} /> : <ErrorPage problem={{ code: 'unknown_room' }} />;
}

function ConnectedRoom({ code }: { code: string }): VNode {
  const store = useMemo(() => new RoomStore(code, me, takeJoinIntent(code)), [code]);
  useEffect(() => () => store.close(), [store]);
  const room = store.room.value;
  const state = store.state.value;

  if (store.status.value === 'refused') {
    const problem = store.lastProblem.value ?? { code: 'unavailable' };
    if (problem.code === 'daily_is_private') return <PrivateDaily subject={problem.subject} />;
    return <ErrorPage problem={problem} />;
  }
  const connectionNotice = (
    <div class="link-notice" role="status">
      {store.status.value === 'reconnecting' && <p>{text().reconnecting}</p>}
    </div>
  );
  if (!room) {
    return (
      <Page>
        {connectionNotice}
        <Loading />
      </Page>
    );
  }
  return (
    <RoomLayout store={store} room={room} state={state}>
      {connectionNotice}
      <Loaded load={entryOf(room.game).load}>
        {(game) => {
          // When a rematch changes the game, the two frames disagree for an instant.
          if (state?.game === room.game)
            return <Playing store={store} game={game} room={room} state={state} />;
          if (room.phase !== 'waiting' || !game.lobby || store.awaitingBot.value)
            return <Loading />;
          return <WaitingRoom store={store} lobby={game.lobby} room={room} />;
        }}
      </Loaded>
    </RoomLayout>
  );
}
