// The choices made before two people share this device: who plays each side, and the options.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withHelpSwapped } from '../game-kit/checked-options';
import type { Lobby, Options } from '../game-kit/contract';
import { entryOf } from '../games/registry';
import type { GameKind } from '../generated/protocol';
import { createAndEnterRoom } from '../new-room/create';
import { bySeat, HandicapField } from '../new-room/HandicapField';
import { me } from '../player/me';
import { keepSharers, lastSharers } from '../room/sharers';
import { navigate, roomPath } from '../routing/route';
import { text } from '../text';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';

const LONGEST_NAME = 24;

export function OneDeviceForm({ kind, lobby }: { kind: GameKind; lobby: Lobby }): VNode {
  const { seats, usualOptions = {} } = entryOf(kind);
  const [names, setNames] = useState(() => lastSharers() ?? [me.name, '']);
  const [options, setOptions] = useState<Options>(usualOptions);
  const words = text().oneDevice;
  const enter = (path: string): void => {
    keepSharers(path.slice(roomPath('').length), names);
    navigate(path);
  };
  const swap = (): void => {
    setNames([...names].reverse());
    setOptions(withHelpSwapped(options, seats));
  };
  return (
    <Form
      onSubmit={() => createAndEnterRoom({ game: kind, options, one_device: true }, null, enter)}
    >
      <div class="stack long-fields">
        {seats.map((seat, place) => (
          <div key={seat} class="sharer">
            <lobby.Portrait seat={seat} />
            <label class="field">
              {lobby.describeSeat(seat).name}
              <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxLength={LONGEST_NAME}
                placeholder={words.player({ number: place + 1 })}
                value={names[place]}
                onInput={({ currentTarget: { value } }) =>
                  setNames(names.map((name, at) => (at === place ? value : name)))
                }
              />
            </label>
          </div>
        ))}
        <button type="button" class="quiet" onClick={swap}>
          <Icon name="swap" />
          {words.swap}
        </button>
        <HandicapField
          {...{ kind, lobby, options }}
          parties={bySeat(lobby, seats, names)}
          onChange={setOptions}
        />
        {lobby.OptionFields && (
          <details class="more-fields">
            <summary>{text().create.more}</summary>
            <div class="stack">
              <lobby.OptionFields options={options} onChange={setOptions} />
            </div>
          </details>
        )}
      </div>
      <button type="submit" class="button primary">
        {text().bot.start}
      </button>
    </Form>
  );
}
