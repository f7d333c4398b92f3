// The choice of a room's clock.
import type { VNode } from 'preact';
import type { TimeControl } from '../generated/protocol';
import { text } from '../text';
import { describeClock } from './format';

const timed = (minutes: number, increment: number): TimeControl => ({
  type: 'increment',
  seconds: minutes * 60,
  increment,
});

const USUAL: TimeControl[] = [
  { type: 'none' },
  timed(3, 2),
  timed(5, 5),
  timed(10, 10),
  timed(15, 15),
  timed(30, 30),
  ...[1, 3, 7, 14].map((days) => ({ type: 'days' as const, days })),
];

interface Props {
  clock: TimeControl;
  onChange: (clock: TimeControl) => void;
}

export function ClockField({ clock, onChange }: Props): VNode {
  // A room created through the API may have a clock that is not in the usual list.
  const clocks = new Map([...USUAL, clock].map((each) => [describeClock(each), each]));
  return (
    <label class="field">
      {text().clock.clock}
      <select
        value={describeClock(clock)}
        onChange={(event) => onChange(clocks.get(event.currentTarget.value) ?? clock)}
      >
        {[...clocks.keys()].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
