// Who is in the room without a seat.

import type { VNode } from 'preact';
import type { RoomFrame } from '../generated/protocol';
import { namesIn } from '../room/names';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Icon } from '../ui/Icon';

export function Spectators({ store, room }: { store: RoomStore; room: RoomFrame }): VNode | null {
  if (room.spectators.length === 0) return null;
  const names = namesIn(room, store.chat.value);
  const words = text().room;
  return (
    <p class="spectators">
      <Icon name="eye" />
      {words.watching}
      {room.spectators.map(({ id, name }) => (
        <span key={id} class="tag">
          <bdi>{names.of({ id, name })}</bdi>
          {id === room.you.id && ` (${words.you})`}
        </span>
      ))}
    </p>
  );
}
