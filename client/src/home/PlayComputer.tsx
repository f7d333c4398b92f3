// One tap to play the computer, at the level and on the side last chosen, and a way to change them.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notify } from '../app/notice';
import type { Options } from '../games/game';
import { entryOf, gamesForTwo } from '../games/shelf';
import type { GameKind } from '../generated/protocol';
import { LEVELS } from '../hosting/levels';
import { text } from '../i18n/text';
import { problemOf } from '../net/refusal';
import { me } from '../player/me';
import { preference } from '../player/preference';
import { playComputer } from '../room/arrival';
import type { SeatWish } from '../room/store';
import { Choice } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { Loaded } from '../ui/Loaded';
import { SideField } from './SideField';

const remembered = new Map(
  gamesForTwo.map((game) => [
    game,
    {
      level: preference(`level.${game}`, LEVELS),
      side: preference<SeatWish>(`side.${game}`, ['random', 'cat', 'mice', 'first', 'second']),
    },
  ]),
);

export function PlayComputer({
  game,
  name,
}: {
  game: GameKind;
  name: Signal<string>;
}): VNode | null {
  const [choosing, setChoosing] = useState(false);
  const [busy, setBusy] = useState(false);
  const [options, setOptions] = useState<Options>({});
  const choices = remembered.get(game);
  if (!choices) return null;
  const { level, side } = choices;
  const words = text().bot;

  const play = async (): Promise<void> => {
    await me.rename(name.value);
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
                    <SideField lobby={lobby} wish={side.value} onChange={side.choose} />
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
