// The host's access settings, and the buttons that remove a spectator.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Access, Member, RoomFrame } from '../generated/protocol';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Check } from '../ui/Choice';
import { Confirm } from '../ui/Confirm';
import { Icon } from '../ui/Icon';

const SWITCHES = ['locked', 'spectators', 'listed'] as const;

export function AccessControls({ store, room }: { store: RoomStore; room: RoomFrame }): VNode {
  // Optimistic: a switch moves at once, and is reset by the next room frame or refusal.
  const [wanted, want] = useState<Partial<Access>>({});
  const [leaving, setLeaving] = useState<Member | null>(null);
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
        {room.spectators
          .filter(({ host }) => !host)
          .map((member) => (
            <li key={member.id} class="row">
              <Icon name="eye" />
              <bdi class="row-text">{member.name}</bdi>
              <button
                type="button"
                class="quiet underlined"
                aria-label={`${words.remove} ${member.name}`}
                onClick={() => setLeaving(member)}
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
          onClose={() => setLeaving(null)}
        >
          <bdi>{leaving.name}</bdi> {words.removeWarning}
        </Confirm>
      )}
    </div>
  );
}
