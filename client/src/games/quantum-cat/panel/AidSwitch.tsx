// The button that shows the cells in danger, or picks up the pencil.
import type { VNode } from 'preact';
import type { Aids } from '../aids';
import { Sprite } from '../art/Props';
import { Claws, PencilMark } from '../art/Traces';
import { IDLE } from '../gesture';
import type { Hand } from '../hand';
import { words } from '../strings/words';

export function AidSwitch({ aids, hand }: { aids: Aids; hand: Hand }): VNode | null {
  if (!aids.kind) return null;
  const { name, effect } = words().aids[aids.kind];
  const toggle = (): void => {
    if (aids.kind === 'pencil') hand.begin(IDLE);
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
