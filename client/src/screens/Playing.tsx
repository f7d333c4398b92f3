// A game in a room: its table, with the room's own commands around it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DailySlot } from '../daily/DailySlot';
import { dayOf } from '../daily/puzzles';
import type { Game } from '../games/game';
import { shelf } from '../games/shelf';
import type { GameKind, RoomFrame, StateFrame } from '../generated/protocol';
import { text } from '../i18n/text';
import type { RoomStore } from '../room/store';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Spectators } from './Spectators';

interface Props {
  store: RoomStore;
  game: Game<GameKind>;
  room: RoomFrame;
  state: StateFrame;
}

export function Playing({ store, game, room, state }: Props): VNode {
  const players = room.seats.flatMap(({ seat, player }) => (player ? [[seat, player]] : []));
  return (
    <>
      <h1 class="visually-hidden">{shelf[room.game].box.title}</h1>
      <game.Table
        key={state.game_number}
        scene={state}
        options={room.options}
        seat={state.seat}
        turn={state.turn}
        outcome={state.outcome}
        players={Object.fromEntries(players)}
        pending={store.pending.value}
        act={store.act}
        enqueue={store.enqueue}
        setAids={store.setAids}
        memoryKey={`${room.room}.${state.game_number}.${room.you.id}`}
        afterGame={
          state.seat && (
            <>
              <DailySlot part="Placing" room={room} state={state} />
              <Rematch store={store} room={room} />
            </>
          )
        }
        aside={<Spectators room={room} />}
      />
    </>
  );
}

function Rematch({ store, room }: Pick<Props, 'store' | 'room'>): VNode {
  const words = text().room;
  const keen = room.seats.filter((seat) => seat.wants_rematch);
  const asked = keen.some(({ seat }) => seat === room.you.seat);
  const challenger = asked ? undefined : keen[0]?.player?.name;
  const invitation = challenger ? words.acceptRematch : words.rematch;
  const again = dayOf(room.options) ? text().solo.practise : text().solo.again;
  const offer = room.seats.length === 1 ? again : invitation;
  return (
    <div class="rematch" aria-live="polite">
      {challenger && <p>{words.rematchOffered(challenger)}</p>}
      <button
        type="button"
        class="button primary"
        aria-disabled={asked}
        aria-busy={store.asking.value}
        onClick={() => asked || store.command({ type: 'rematch' })}
      >
        {asked ? words.rematchAsked : offer}
      </button>
    </div>
  );
}

export function Resign({ store, solo }: Pick<Props, 'store'> & { solo: boolean }): VNode {
  const [confirming, setConfirming] = useState(false);
  const words = { ...text().room, ...(solo && text().solo) };
  const resign = (): void => {
    setConfirming(false);
    store.command({ type: 'resign' });
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setConfirming(true)}>
        <Icon name="flag" />
        {words.resign}
      </button>
      {confirming && (
        <Dialog title={words.resignQuestion} onClose={() => setConfirming(false)}>
          <p>{words.resignWarning}</p>
          <div class="choices">
            <button type="button" class="button" onClick={() => setConfirming(false)}>
              {words.keepPlaying}
            </button>
            <button type="button" class="button primary" onClick={resign}>
              {words.resign}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
