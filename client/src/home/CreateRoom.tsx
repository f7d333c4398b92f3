// The choices made before a room exists: a side, a clock and the game's options.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ClockField } from '../clock/ClockField';
import type { Lobby, Options } from '../games/game';
import type { GameKind, TimeControl } from '../generated/protocol';
import { text } from '../i18n/text';
import { me } from '../player/me';
import { hostRoom } from '../room/arrival';
import type { SeatWish } from '../room/store';
import { Form } from '../ui/Form';
import { SideField } from './SideField';

interface Props {
  kind: GameKind;
  lobby: Lobby;
  name: Signal<string>;
}

export function CreateRoom({ kind, lobby, name }: Props): VNode {
  const [wish, setWish] = useState<SeatWish>('random');
  const [options, setOptions] = useState<Options>({});
  const [clock, setClock] = useState<TimeControl>({ type: 'none' });
  const words = text().create;

  const create = async (): Promise<void> => {
    await me.rename(name.value);
    await hostRoom({ game: kind, options, clock }, { seat: wish });
  };

  return (
    <Form onSubmit={create}>
      <div class="stack long-fields">
        <SideField lobby={lobby} wish={wish} onChange={setWish} />
        <ClockField clock={clock} onChange={setClock} />
        {lobby.OptionFields && <lobby.OptionFields options={options} onChange={setOptions} />}
      </div>
      <button type="submit" class="button primary">
        {words.submit}
      </button>
    </Form>
  );
}
