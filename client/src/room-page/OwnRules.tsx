// What differs from the usual game in this room.
import type { VNode } from 'preact';
import type { Lobby } from '../game-kit/contract';
import { rulesMark } from '../games/registry';
import type { RoomFrame } from '../generated/protocol';

export function OwnRules({ lobby, room }: { lobby: Lobby; room: RoomFrame }): VNode | null {
  const mark = rulesMark(room);
  if (!mark) return null;
  return (
    <div class="own-rules">
      <h2>
        <bdi>{mark}</bdi>
      </h2>
      <ul>
        {lobby.describeRules?.(room.options).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}
