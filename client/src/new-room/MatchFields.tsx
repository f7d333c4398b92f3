// The choice of a two-player game, its clock and its options.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ClockField } from '../clock/ClockField';
import type { Options } from '../game-kit/contract';
import { entryOf, twoPlayerGames } from '../games/registry';
import type { GameKind, TimeControl } from '../generated/protocol';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { Loaded } from '../ui/Loaded';
import { bySeat, HandicapField } from './HandicapField';

export interface Match {
  game: GameKind;
  options: Options;
  clock: TimeControl;
}

export function useMatchFields(start: Match): { fields: VNode; match: Match } {
  const [game, setGame] = useState(start.game);
  const [clock, setClock] = useState(start.clock);
  const [drafts, setDrafts] = useState<Partial<Record<GameKind, Options>>>({
    [start.game]: start.options,
  });
  const options = drafts[game] ?? entryOf(game).usualOptions ?? {};
  const setOptions = (chosen: Options): void => setDrafts({ ...drafts, [game]: chosen });
  return {
    fields: (
      <>
        <Choice
          legend={text().host.game}
          choices={twoPlayerGames}
          value={game}
          label={(kind) => entryOf(kind).summary.title}
          onChange={setGame}
        />
        <ClockField clock={clock} onChange={setClock}>
          <Loaded load={entryOf(game).load}>
            {({ lobby }) =>
              lobby?.OptionFields && (
                <>
                  <HandicapField
                    kind={game}
                    lobby={lobby}
                    parties={bySeat(lobby, entryOf(game).seats)}
                    options={options}
                    onChange={setOptions}
                  />
                  <lobby.OptionFields options={options} onChange={setOptions} />
                </>
              )
            }
          </Loaded>
        </ClockField>
      </>
    ),
    match: { game, clock, options },
  };
}
