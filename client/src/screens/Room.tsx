// A room: connects to it, then shows the waiting room or the table.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { entryOf } from '../games/shelf';
import { text } from '../i18n/text';
import { takeWish } from '../room/arrival';
import { parseCode } from '../room/code';
import { RoomStore } from '../room/store';
import { Loaded } from '../ui/Loaded';
import { Loading } from '../ui/Loading';
import { Page } from '../ui/Page';
import { Missing } from './Missing';
import { Playing } from './Playing';
import { PrivateDaily } from './PrivateDaily';
import { RoomPage } from './RoomPage';
import { WaitingRoom } from './WaitingRoom';

export function Room({ typedCode }: { typedCode: string }): VNode {
  const code = parseCode(typedCode);
  return code ? <ConnectedRoom code={code} /> : <Missing problem={{ code: 'unknown_room' }} />;
}

function ConnectedRoom({ code }: { code: string }): VNode {
  const store = useMemo(() => new RoomStore(code, takeWish(code)), [code]);
  useEffect(() => () => store.close(), [store]);
  const room = store.room.value;
  const state = store.state.value;

  if (store.link.value === 'refused') {
    const problem = store.lastProblem.value ?? { code: 'unavailable' };
    if (problem.code === 'daily_is_private') return <PrivateDaily subject={problem.subject} />;
    return <Missing problem={problem} />;
  }
  const linkNotice = (
    <div class="link-notice" role="status">
      {store.link.value === 'reconnecting' && <p>{text().reconnecting}</p>}
    </div>
  );
  if (!room) {
    return (
      <Page>
        {linkNotice}
        <Loading />
      </Page>
    );
  }
  return (
    <RoomPage store={store} room={room} state={state}>
      {linkNotice}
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
    </RoomPage>
  );
}
