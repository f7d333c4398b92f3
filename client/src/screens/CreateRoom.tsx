// The choices made before a room exists: a side, and the game's options.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lobby, Options } from '../games/game';
import type { GameKind } from '../generated/protocol';
import { text } from '../i18n/text';
import { me } from '../player/me';
import { hostRoom } from '../room/arrival';
import type { SeatWish } from '../room/store';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';

interface Props {
  kind: GameKind;
  lobby: Lobby;
  name: Signal<string>;
}

export function CreateRoom({ kind, lobby, name }: Props): VNode {
  const [wish, setWish] = useState<SeatWish>('random');
  const [options, setOptions] = useState<Options>({});
  const words = text().create;
  const sides: SeatWish[] = [...lobby.seats, 'random'];
  const describe = (side: SeatWish): { name: string; pitch: string } =>
    side === 'random' ? { name: words.random, pitch: words.randomPitch } : lobby.describeSeat(side);

  const create = async (): Promise<void> => {
    await me.rename(name.value);
    await hostRoom({ game: kind, options }, { seat: wish });
  };

  return (
    <Form onSubmit={create}>
      <fieldset>
        <legend>{words.side}</legend>
        <div class="sides">
          {sides.map((side) => (
            <label key={side} class="side">
              <input
                type="radio"
                name="side"
                checked={wish === side}
                onChange={() => setWish(side)}
              />
              {side === 'random' ? <Icon name="die" /> : <lobby.Portrait seat={side} />}
              {describe(side).name}
            </label>
          ))}
        </div>
        <p class="hint pitch">{describe(wish).pitch}</p>
      </fieldset>
      {lobby.OptionFields && <lobby.OptionFields options={options} onChange={setOptions} />}
      <button type="submit" class="button primary">
        {words.submit}
      </button>
    </Form>
  );
}
