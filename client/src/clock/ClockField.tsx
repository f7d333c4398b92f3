// The choice of a room's clock: three at once, and the rest under More.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TimeControl } from '../generated/protocol';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { describeClock } from './format';

const timed = (minutes: number, increment: number): TimeControl => ({
  type: 'increment',
  seconds: minutes * 60,
  increment,
});

const byDays = (days: number): TimeControl => ({ type: 'days', days });

const USUAL: TimeControl[] = [{ type: 'none' }, timed(10, 10), byDays(3)];
const ALL: TimeControl[] = [
  { type: 'none' },
  timed(3, 2),
  ...[5, 10, 15, 30].map((minutes) => timed(minutes, minutes)),
  ...[1, 3, 7, 14].map(byDays),
];

interface Props {
  clock: TimeControl;
  onChange: (clock: TimeControl) => void;
  /** The other fields that go under More. */
  children?: ComponentChildren;
}

export function ClockField({ clock, onChange, children }: Props): VNode {
  const words = text().clock;
  // A room created through the API may have a clock that is not in the list.
  const clocks = new Map([...ALL, clock].map((each) => [describeClock(each), each]));
  const [usual, chosen] = [USUAL.map(describeClock), describeClock(clock)];
  const [startsOpen] = useState(!usual.includes(chosen));
  const choose = (name: string): void => onChange(clocks.get(name) ?? clock);
  return (
    <>
      <div class="usual-clocks">
        <Choice
          legend={words.clock}
          choices={usual}
          value={chosen}
          label={String}
          onChange={choose}
        />
      </div>
      <details class="more-fields" open={startsOpen}>
        <summary>{text().create.more}</summary>
        <div class="stack">
          <label class="field">
            {words.all}
            <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
              {[...clocks.keys()].map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          {children}
        </div>
      </details>
    </>
  );
}
