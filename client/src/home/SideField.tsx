// The choice of a side.
import type { VNode } from 'preact';
import type { Lobby } from '../games/game';
import { text } from '../i18n/text';
import type { SeatWish } from '../room/store';
import { Icon } from '../ui/Icon';

interface Props {
  lobby: Lobby;
  wish: SeatWish;
  onChange: (wish: SeatWish) => void;
}

export function SideField({ lobby, wish, onChange }: Props): VNode {
  const words = text().create;
  const sides: SeatWish[] = [...lobby.seats, 'random'];
  const describe = (side: SeatWish): { name: string; pitch: string } =>
    side === 'random' ? { name: words.random, pitch: words.randomPitch } : lobby.describeSeat(side);
  return (
    <fieldset>
      <legend>{words.side}</legend>
      <div class="sides">
        {sides.map((side) => (
          <label key={side} class="side">
            <input
              type="radio"
              name="side"
              checked={wish === side}
              onChange={() => onChange(side)}
            />
            {side === 'random' ? <Icon name="die" /> : <lobby.Portrait seat={side} />}
            {describe(side).name}
          </label>
        ))}
      </div>
      <p class="hint pitch">{describe(wish).pitch}</p>
    </fieldset>
  );
}
