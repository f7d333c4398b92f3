// The choice of a two-player game, its clock and its options.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ClockField } from '../clock/ClockField';
import { describeClock } from '../clock/format';
import type { Lobby, Options, OptionsProps } from '../game-kit/contract';
import { optionDraft } from '../game-kit/option-draft';
import { entryOf, twoPlayerGames } from '../games/registry';
import type { GameKind, TimeControl } from '../generated/protocol';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { Loaded } from '../ui/Loaded';

export interface Match {
  game: GameKind;
  options: Options;
  clock: TimeControl;
}

export function useMatchFields(start: Match): { fields: VNode; chosen(): Promise<Match> } {
  const [game, setGame] = useState(start.game);
  const [clock, setClock] = useState(start.clock);
  const [drafts, setDrafts] = useState<Partial<Record<GameKind, Options>>>({
    [start.game]: start.options,
  });
  // The starting game and clock get no suggestions, so that saving alone changes nothing.
  const changed = game !== start.game || describeClock(clock) !== describeClock(start.clock);
  const draftFor = (lobby: Lobby | undefined): OptionsProps =>
    optionDraft(changed ? lobby?.optionsFor?.(clock) : {}, drafts[game] ?? {}, (chosen) =>
      setDrafts({ ...drafts, [game]: chosen }),
    );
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
        <ClockField clock={clock} onChange={setClock} />
        <Loaded load={entryOf(game).load}>
          {({ lobby }) => lobby?.OptionFields && <lobby.OptionFields {...draftFor(lobby)} />}
        </Loaded>
      </>
    ),
    async chosen() {
      const { lobby } = await entryOf(game).load();
      return { game, clock, options: draftFor(lobby).options };
    },
  };
}
