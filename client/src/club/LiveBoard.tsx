// One of the projector's boards. Its socket has the projector's key, which can only watch.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { entryOf } from '../games/registry';
import type { ClubFrame, ClubTable } from '../generated/protocol';
import { RoomStore } from '../room/store';
import { useLoaded } from '../ui/Loaded';
import { sitterName } from './members';
import { describeResult } from './Tables';

const ignore = (): void => {};

interface Props {
  club: ClubFrame;
  table: ClubTable;
  projectorKey: string;
}

export function LiveBoard({ club, table, projectorKey }: Props): VNode {
  const watcher = { token: async () => projectorKey, learnName: ignore, onlyWatches: true };
  const store = useMemo(() => new RoomStore(table.room, watcher, {}), [table.room]);
  useEffect(() => () => store.close(), [store]);
  const entry = entryOf(table.game);
  const loaded = useLoaded(entry.load);
  const { Miniature, lobby } =
    typeof loaded === 'object' ? loaded : { Miniature: null, lobby: null };
  const state = store.state.value;
  const options = store.room.value?.options;
  return (
    <li class="live-board">
      <ul class="live-players">
        {entry.seats.map((seat) => (
          <li key={seat} aria-current={state?.turn === seat}>
            {lobby && <lobby.Portrait seat={seat} />}
            <bdi>{sitterName(club, table, seat)}</bdi>
          </li>
        ))}
      </ul>
      <div class="live-picture" inert>
        {Miniature && state && options && (
          <Miniature
            scene={state}
            options={options}
            seat={null}
            turn={state.turn}
            outcome={state.outcome}
            players={{}}
            pending={null}
            act={ignore}
            enqueue={ignore}
          />
        )}
      </div>
      {table.outcome && <p class="live-result">{describeResult(club, table)}</p>}
    </li>
  );
}
