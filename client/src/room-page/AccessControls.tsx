// The host's access settings, and the buttons that remove a spectator.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Access, RoomFrame } from '../generated/protocol';
import { namesIn } from '../room/names';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Check } from '../ui/Choice';
import { Confirm } from '../ui/Confirm';
import { Icon } from '../ui/Icon';

const SWITCHES = ['locked', 'spectators', 'listed'] as const;

export function AccessControls({ store, room }: { store: RoomStore; room: RoomFrame }): VNode {
  // Optimistic: a switch moves at once, and is reset by the next room frame or refusal.
  const [wanted, want] = useState<Partial<Access>>({});
  const [leavingId, setLeavingId] = useState<number | null>(null);
  const names = namesIn(room, store.chat.value);
  const removable = [...room.spectators, ...room.absent_spectators].filter(({ host }) => !host);
  // The question goes away if they take a seat meanwhile, or are removed from another device.
  const leaving = removable.find(({ id }) => id === leavingId);
  if (leavingId !== null && !leaving) setLeavingId(null);
  useLayoutEffect(() => want({}), [room, store.lastProblem.value]);
  const words = text().host;
  const set = (change: Partial<Access>): void => {
    const sent = store.command({ type: 'set_access', ...change });
    // Redraws even if nothing was sent, which puts the checkbox back.
    want(sent ? { ...wanted, ...change } : { ...wanted });
  };
  return (
    <div>
      {SWITCHES.filter((name) => name !== 'listed' || room.phase === 'waiting').map((name) => (
        <Check
          key={name}
          {...words[name]}
          checked={wanted[name] ?? room.access[name]}
          onChange={(on) => set({ [name]: on })}
        />
      ))}
      <ul class="rows" aria-label={text().room.watching}>
        {removable.map((member) => (
          <li key={member.id} class="row">
            <Icon name="eye" />
            <span class="row-text">
              <bdi>{names.of(member)}</bdi>
              {!member.present && <small>{text().room.hasLeft}</small>}
            </span>
            <button
              type="button"
              class="quiet underlined"
              aria-label={text().players.removeNamed({ name: names.of(member) })}
              onClick={() => setLeavingId(member.id)}
            >
              {words.remove}
            </button>
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          question={words.removeQuestion}
          yes={words.remove}
          onYes={() => store.command({ type: 'remove', member: leaving.id })}
          onClose={() => setLeavingId(null)}
        >
          {words.removeWarning({ name: names.of(leaving) })}
        </Confirm>
      )}
    </div>
  );
}
