// One tap to play the computer, at the level and on the side last chosen, and a way to change them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { preference } from '../browser/preference';
import type { Options } from '../game-kit/contract';
import { LEVELS } from '../game-kit/levels';
import { entryOf, twoPlayerGames } from '../games/registry';
import type { GameKind } from '../generated/protocol';
import { playComputer } from '../new-room/create';
import { notify } from '../notices/notice';
import { problemOf } from '../notices/problem';
import type { SeatChoice } from '../room/store';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';
import { SideField } from './SideField';

const remembered = new Map(
  twoPlayerGames.map((game) => [
    game,
    {
      level: preference(`level.${game}`, LEVELS),
      side: preference<SeatChoice>(`side.${game}`, ['random', ...entryOf(game).seats]),
    },
  ]),
);

export function PlayComputer({ game }: { game: GameKind }): VNode | null {
  const [choosing, setChoosing] = useState(false);
  const [busy, setBusy] = useState(false);
  const [options, setOptions] = useState<Options>({});
  const choices = remembered.get(game);
  if (!choices) return null;
  const { level, side } = choices;
  const words = text().bot;

  const play = async (): Promise<void> => {
    const seat = side.value === 'random' ? undefined : side.value;
    await playComputer({ game, level: level.value, seat, options });
  };
  const playAtOnce = (): void => {
    if (busy) return;
    setBusy(true);
    play().catch((error: unknown) => {
      notify(problemOf(error));
      setBusy(false);
    });
  };
  return (
    <div class="computer">
      <button type="button" class="button" aria-busy={busy} onClick={playAtOnce}>
        {words.play}
      </button>
      <button
        type="button"
        class="button"
        aria-label={`${words.levels[level.value]}, ${words.choose}`}
        onClick={() => setChoosing(true)}
      >
        {words.levels[level.value]}
        <Icon name="sliders" />
      </button>
      {choosing && (
        <Dialog title={words.play} onClose={() => setChoosing(false)}>
          <Loaded load={entryOf(game).load}>
            {({ lobby }) =>
              lobby && (
                <Form onSubmit={play}>
                  <div class="stack long-fields">
                    <Choice
                      legend={words.level}
                      choices={LEVELS}
                      value={level.value}
                      label={(each) => words.levels[each]}
                      onChange={level.choose}
                    />
                    <SideField
                      seats={entryOf(game).seats}
                      lobby={lobby}
                      choice={side.value}
                      onChange={side.choose}
                    />
                    {lobby.OptionFields && (
                      <lobby.OptionFields options={options} onChange={setOptions} />
                    )}
                  </div>
                  <button type="submit" class="button primary">
                    {words.start}
                  </button>
                </Form>
              )
            }
          </Loaded>
        </Dialog>
      )}
    </div>
  );
}
