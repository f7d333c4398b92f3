// A room: connects to it, then shows the waiting room or the table.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { shelf } from '../games/shelf';
import { WithGame } from '../games/WithGame';
import { text } from '../i18n/text';
import { takeWish } from '../room/arrival';
import { parseCode } from '../room/code';
import { RoomStore } from '../room/store';
import { Loading } from '../ui/Loading';
import { Page } from '../ui/Page';
import { Missing } from './Missing';
import { Playing, Resign } from './Playing';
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
    return <Missing problem={store.lastProblem.value ?? { code: 'unavailable' }} />;
  }
  const box = room && shelf[room.game];
  const playing = Boolean(state?.seat && !state.outcome);
  return (
    <Page
      title={playing && state?.turn === state?.seat ? text().room.yourTurn : box?.title}
      compact={state !== null}
      tools={playing && <Resign store={store} />}
    >
      <div class="link-notice" role="status">
        {store.link.value === 'reconnecting' && <p>{text().reconnecting}</p>}
      </div>
      {room && box ? (
        <WithGame box={box}>
          {(game) => {
            if (state) return <Playing store={store} game={game} room={room} state={state} />;
            if (room.phase !== 'waiting') return <Loading />;
            return <WaitingRoom store={store} game={game} room={room} />;
          }}
        </WithGame>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
