// The button that shows the cells in danger, or picks up the pencil.
import type { VNode } from 'preact';
import { Sprite } from '../art/Props';
import { Claws, PencilMark } from '../art/Traces';
import type { Aids } from '../input/aids';
import type { TurnInput } from '../input/turn-input';
import { IDLE } from '../model/gesture';
import { gameText } from '../text';

export function AidSwitch({ aids, input }: { aids: Aids; input: TurnInput }): VNode | null {
  if (!aids.kind) return null;
  const { name, effect } = gameText().aids[aids.kind];
  const toggle = (): void => {
    if (aids.kind === 'pencil') input.begin(IDLE);
    aids.turn(!aids.on);
  };
  return (
    <button
      type="button"
      class="button qc-aid"
      aria-pressed={aids.on}
      title={effect}
      onClick={toggle}
    >
      <Sprite>{aids.kind === 'danger' ? <Claws /> : <PencilMark />}</Sprite>
      {name}
    </button>
  );
}
