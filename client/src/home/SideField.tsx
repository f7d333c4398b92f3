// The choice of a side.
import type { VNode } from 'preact';
import type { Lobby } from '../game-kit/contract';
import type { Seat } from '../generated/protocol';
import type { SeatChoice } from '../room/store';
import { text } from '../text';
import { Icon } from '../ui/Icon';

interface Props {
  seats: Seat[];
  lobby: Lobby;
  choice: SeatChoice;
  onChange: (choice: SeatChoice) => void;
}

export function SideField({ seats, lobby, choice, onChange }: Props): VNode {
  const words = text().create;
  const sides: SeatChoice[] = [...seats, 'random'];
  const describe = (side: SeatChoice): { name: string; description: string } =>
    side === 'random'
      ? { name: words.random, description: words.randomDescription }
      : lobby.describeSeat(side);
  return (
    <fieldset>
      <legend>{words.side}</legend>
      <div class="sides">
        {sides.map((side) => (
          <label key={side} class="side">
            <input
              type="radio"
              name="side"
              checked={choice === side}
              onChange={() => onChange(side)}
            />
            {side === 'random' ? <Icon name="die" /> : <lobby.Portrait seat={side} />}
            {describe(side).name}
          </label>
        ))}
      </div>
      <p class="hint pitch">{describe(choice).description}</p>
    </fieldset>
  );
}
