// The choice of a side, and of a handicap, which stays with its person when the side changes.
import type { VNode } from 'preact';
import { handicapOf, withHelpSwapped } from '../game-kit/checked-options';
import type { Lobby, Options } from '../game-kit/contract';
import { entryOf } from '../games/registry';
import type { GameKind } from '../generated/protocol';
import { HandicapField } from '../new-room/HandicapField';
import type { SeatChoice } from '../room/store';
import { text } from '../text';
import { Icon } from '../ui/Icon';

interface Props {
  kind: GameKind;
  lobby: Lobby;
  choice: SeatChoice;
  options: Options;
  /** What to call whoever takes the other side. */
  other: string;
  onChoice: (choice: SeatChoice) => void;
  onOptions: (options: Options) => void;
}

export function SideField({
  kind,
  lobby,
  choice,
  options,
  other,
  onChoice,
  onOptions,
}: Props): VNode {
  const words = text().create;
  const { seats } = entryOf(kind);
  // Help is made of one side's numbers, so it needs the sides to be known.
  const sides: SeatChoice[] = handicapOf(options) ? seats : [...seats, 'random'];
  const mineFirst = choice === seats[1] ? [...seats].reverse() : seats;
  const describe = (side: SeatChoice): { name: string; description: string } =>
    side === 'random'
      ? { name: words.random, description: words.randomDescription }
      : lobby.describeSeat(side);
  const choose = (side: SeatChoice): void => {
    onChoice(side);
    onOptions(withHelpSwapped(options, seats));
  };
  const help = (helped: Options): void => {
    onChoice(mineFirst[0] ?? choice);
    onOptions(helped);
  };
  return (
    <>
      <fieldset>
        <legend>{words.side}</legend>
        <div class="sides">
          {sides.map((side) => (
            <label key={side} class="side">
              <input
                type="radio"
                name="side"
                checked={choice === side}
                onChange={() => choose(side)}
              />
              {side === 'random' ? <Icon name="die" /> : <lobby.Portrait seat={side} />}
              {describe(side).name}
            </label>
          ))}
        </div>
        <p class="hint pitch">{describe(choice).description}</p>
      </fieldset>
      <HandicapField
        kind={kind}
        lobby={lobby}
        parties={mineFirst.map((seat, place) => ({
          seat,
          label: place === 0 ? text().handicap.me : other,
        }))}
        options={options}
        onChange={help}
      />
    </>
  );
}
