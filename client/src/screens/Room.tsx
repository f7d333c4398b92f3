// A room: connects to it, then shows the waiting room or the table.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DailySlot } from '../daily/DailySlot';
import { entryOf } from '../games/shelf';
import { text } from '../i18n/text';
import { takeWish } from '../room/arrival';
import { parseCode } from '../room/code';
import { RoomStore } from '../room/store';
import { Loaded } from '../ui/Loaded';
import { Loading } from '../ui/Loading';
import { Page } from '../ui/Page';
import { Missing } from './Missing';
import { Playing, Resign } from './Playing';
import { PrivateDaily } from './PrivateDaily';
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
    if (store.lastProblem.value?.code === 'daily_is_private') return <PrivateDaily />;
    return <Missing problem={store.lastProblem.value ?? { code: 'unavailable' }} />;
  }
  const entry = room && entryOf(room.game);
  const solo = room?.seats.length === 1;
  const playing = Boolean(state?.seat && !state.outcome);
  return (
    <Page
      title={
        playing && !solo && state?.turn === state?.seat ? text().room.yourTurn : entry?.box.title
      }
      compact={state !== null}
      tools={
        <>
          {room && state && <DailySlot part="Badge" room={room} state={state} />}
          {playing && !entry?.hasOwnFinish && <Resign store={store} solo={solo} />}
        </>
      }
    >
      <div class="link-notice" role="status">
        {store.link.value === 'reconnecting' && <p>{text().reconnecting}</p>}
      </div>
      {room && entry ? (
        <Loaded key={room.game} load={entry.load}>
          {(game) => {
            if (state) return <Playing store={store} game={game} room={room} state={state} />;
            if (room.phase !== 'waiting' || !game.lobby) return <Loading />;
            return <WaitingRoom store={store} lobby={game.lobby} room={room} />;
          }}
        </Loaded>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
