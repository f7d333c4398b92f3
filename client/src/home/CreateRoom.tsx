// The choices made before a room exists: a side, a clock and the game's options.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ClockField } from '../clock/ClockField';
import type { Lobby, Options } from '../game-kit/contract';
import { entryOf } from '../games/registry';
import type { GameKind, TimeControl } from '../generated/protocol';
import { createAndEnterRoom } from '../new-room/create';
import type { SeatChoice } from '../room/store';
import { text } from '../text';
import { Form } from '../ui/Form';
import { SideField } from './SideField';

interface Props {
  kind: GameKind;
  lobby: Lobby;
}

export function CreateRoom({ kind, lobby }: Props): VNode {
  const [choice, setChoice] = useState<SeatChoice>('random');
  const [options, setOptions] = useState<Options>(entryOf(kind).usualOptions ?? {});
  const [clock, setClock] = useState<TimeControl>({ type: 'none' });
  const words = text().create;

  const create = async (): Promise<void> => {
    await createAndEnterRoom({ game: kind, options, clock }, { seat: choice });
  };

  return (
    <Form onSubmit={create}>
      <div class="stack long-fields">
        <SideField
          {...{ kind, lobby, choice, options }}
          other={text().handicap.friend}
          onChoice={setChoice}
          onOptions={setOptions}
        />
        <ClockField clock={clock} onChange={setClock}>
          {lobby.OptionFields && <lobby.OptionFields options={options} onChange={setOptions} />}
        </ClockField>
      </div>
      <button type="submit" class="button primary">
        {words.submit}
      </button>
    </Form>
  );
}
