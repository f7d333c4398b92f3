// A game in a room: its table, with what the room adds to it.

import type { VNode } from 'preact';
import { DailySlot } from '../daily/DailySlot';
import type { Game, TableProps } from '../game-kit/contract';
import { registry } from '../games/registry';
import type { GameKind, RoomFrame, StateFrame } from '../generated/protocol';
import { namesIn } from '../room/names';
import type { Received, RoomStore } from '../room/store';
import { AfterGame } from './AfterGame';
import type { SharedDevice } from './one-device';
import { PlayerBadge } from './PlayerBadge';
import { Spectators } from './Spectators';

interface Props extends Omit<SharedDevice, 'handover'> {
  store: RoomStore;
  game: Game<GameKind>;
  room: Received<RoomFrame>;
  state: Received<StateFrame>;
}

export function Playing({ store, game, room, state, ...shared }: Props): VNode {
  const players: TableProps<GameKind>['players'] = {};
  const names = namesIn(room, store.chat.value);
  for (const info of room.seats) {
    if (!info.player) continue;
    players[info.seat] = {
      name: names.of(info.player),
      deleted: info.player.deleted,
      present: info.player.present,
      badge: <PlayerBadge room={room} info={info} state={state} cutAt={store.cutAt.value} />,
    };
  }
  return (
    <>
      <h1 class="visually-hidden">{registry[room.game].summary.title}</h1>
      <game.Table
        key={state.game_number}
        scene={state}
        options={room.options}
        // On one device, the result is not addressed to whoever happens to hold it.
        seat={room.one_device && state.outcome ? null : state.seat}
        turn={state.turn}
        outcome={state.outcome}
        players={players}
        pending={store.pending.value}
        act={store.act}
        enqueue={store.enqueue}
        {...shared}
        notesKey={`${room.room}.${state.game_number}.${room.you.id}`}
        game={{ room: room.room, number: state.game_number }}
        dailyResult={<DailySlot part="Placing" room={room} state={state} />}
        afterGame={state.outcome && <AfterGame store={store} room={room} state={state} />}
        aside={<Spectators store={store} room={room} />}
      />
    </>
  );
}
