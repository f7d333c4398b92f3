// The choices made before playing the computer. The level and the side are remembered.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lobby, Options } from '../game-kit/contract';
import { LEVELS } from '../game-kit/levels';
import { entryOf } from '../games/registry';
import type { GameKind } from '../generated/protocol';
import { chosenMatch, computerChoices } from '../new-room/computer';
import { playComputer } from '../new-room/create';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { Form } from '../ui/Form';
import { SideField } from './SideField';

export function ComputerForm({ kind, lobby }: { kind: GameKind; lobby: Lobby }): VNode {
  const [options, setOptions] = useState<Options>(entryOf(kind).usualOptions ?? {});
  const kept = computerChoices[kind];
  const [level, setLevel] = useState(kept.level.value);
  const [side, setSide] = useState(kept.side.value);
  // Kept only now, so that closing the dialog changes nothing.
  const play = (): Promise<void> => {
    kept.level.choose(level);
    kept.side.choose(side);
    return playComputer({ ...chosenMatch(kind), options });
  };
  const words = text().bot;
  return (
    <Form onSubmit={play}>
      <div class="stack long-fields">
        <Choice
          legend={words.level}
          choices={LEVELS}
          value={level}
          label={(each) => words.levels[each]}
          onChange={setLevel}
        />
        <SideField
          {...{ kind, lobby, options }}
          choice={side}
          other={text().handicap.robot}
          onChoice={setSide}
          onOptions={setOptions}
        />
        {lobby.OptionFields && <lobby.OptionFields options={options} onChange={setOptions} />}
      </div>
      <button type="submit" class="button primary">
        {words.start}
      </button>
    </Form>
  );
}
