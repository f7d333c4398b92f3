// One of the projector's boards. Its socket asks for a spectator's view, whoever's device this is.
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { entryOf } from '../games/registry';
import type { Club, ClubTable } from '../generated/protocol';
import { me } from '../player/me';
import { type RoomPlayer, RoomStore } from '../room/store';
import { useLoaded } from '../ui/Loaded';
import { sitterName } from './members';
import { describeResult } from './Tables';

const ignore = (): void => {};
const WATCHER: RoomPlayer = { token: async () => me.token, learnName: ignore, onlyWatches: true };

export function LiveBoard({ club, table }: { club: Club; table: ClubTable }): VNode {
  const store = useMemo(() => new RoomStore(table.room, WATCHER, {}), [table.room]);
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
