// One slider that gives either of two people some steps of help, and says what those change.
import './handicap.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { handicapOf, useChecked } from '../game-kit/checked-options';
import type { Lobby, OptionsProps } from '../game-kit/contract';
import { type GameKind, MOST_STEPS_OF_HELP, type Seat } from '../generated/protocol';
import { explain, text } from '../text';

interface Party {
  seat: Seat;
  /** Such as "Help me". */
  label: string;
}

interface Props extends OptionsProps {
  kind: GameKind;
  lobby: Lobby;
  /** At the left end, and at the right. */
  parties: Party[];
}

export function HandicapField({ kind, lobby, parties, options, onChange }: Props): VNode | null {
  const handicap = handicapOf(options);
  const checked = useChecked(kind, handicap ? options : null);
  const unhelped = useChecked(kind, handicap ? { ...options, handicap: undefined } : null).options;
  const id = useId();
  const [left, right] = parties;
  if (!lobby.describeHelp || !left || !right) return null;
  const words = text().handicap;
  const helped = handicap?.seat === left.seat ? left : right;
  const slide = (value: number): void => {
    const wanted = { seat: (value < 0 ? left : right).seat, steps: Math.abs(value) };
    onChange({ ...options, handicap: value === 0 ? undefined : wanted });
  };
  return (
    <div class="handicap">
      <label for={id} class="field">
        {words.label}
      </label>
      <div class="handicap-scale">
        <bdi>{left.label}</bdi>
        <input
          id={id}
          type="range"
          min={-MOST_STEPS_OF_HELP}
          max={MOST_STEPS_OF_HELP}
          value={(handicap?.steps ?? 0) * (helped === left ? -1 : 1)}
          aria-valuetext={
            handicap ? words.value({ name: helped.label, steps: handicap.steps }) : words.even
          }
          onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        />
        <bdi>{right.label}</bdi>
      </div>
      <p class="hint" role="status">
        {handicap ? <b>{words.steps({ steps: handicap.steps })} </b> : words.even}
        {checked.options && unhelped && lobby.describeHelp(checked.options, unhelped).join(' ')}
        {checked.problem && explain(checked.problem)}
      </p>
    </div>
  );
}

/** For a form that knows the sides, and not who will take them. */
export function bySeat(lobby: Lobby, seats: Seat[], names: string[] = []): Party[] {
  return seats.map((seat, place) => ({
    seat,
    label: names[place]?.trim() || lobby.describeSeat(seat).name,
  }));
}
