// A game in a room: its table, with what the room adds to it.
import type { VNode } from 'preact';
import type { Game, TableProps } from '../games/game';
import { shelf } from '../games/shelf';
import type { GameKind, RoomFrame, StateFrame } from '../generated/protocol';
import { playerName } from '../i18n/text';
import type { Arrived, RoomStore } from '../room/store';
import { AfterGame } from './AfterGame';
import { Badge } from './Badge';
import { Spectators } from './Spectators';

interface Props {
  store: RoomStore;
  game: Game<GameKind>;
  room: Arrived<RoomFrame>;
  state: Arrived<StateFrame>;
}

export function Playing({ store, game, room, state }: Props): VNode {
  const players: TableProps<GameKind>['players'] = {};
  for (const info of room.seats) {
    if (!info.player) continue;
    players[info.seat] = {
      name: playerName(info.player),
      present: info.player.present,
      badge: <Badge room={room} info={info} state={state} />,
    };
  }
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
        players={players}
        pending={store.pending.value}
        act={store.act}
        enqueue={store.enqueue}
        setAids={store.setAids}
        memoryKey={`${room.room}.${state.game_number}.${room.you.id}`}
        afterGame={<AfterGame store={store} room={room} state={state} />}
        aside={<Spectators room={room} />}
      />
    </>
  );
}
