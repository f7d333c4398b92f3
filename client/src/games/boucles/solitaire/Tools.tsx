// Undo, reset, hint and share.
import type { VNode } from 'preact';
import type { SceneOf } from '../../../game-kit/contract';
import type { BouclesAction } from '../../../generated/protocol';
import { Icon } from '../../../ui/Icon';
import { gameText } from '../text';
import type { PieceInput } from './input';
import { Share } from './Share';

const TOOLS = [
  ['undo', 'undo'],
  ['reset', 'anticlockwise'],
  ['hint', 'bolt'],
] as const;

interface Props {
  scene: SceneOf<'boucles'>;
  input: PieceInput;
  pending: BouclesAction | null;
}

export function Tools({ scene, input, pending }: Props): VNode {
  const { tools } = gameText().solitaire;
  return (
    <div class="bc-tools">
      {TOOLS.map(([type, icon]) => {
        const action = scene.legal.find((offer) => offer.type === type);
        return (
          <button
            key={type}
            type="button"
            class="button"
            aria-disabled={!action}
            aria-busy={type === 'hint' && scene.view.thinking}
            title={action ? undefined : tools[type].blockedReason}
            onClick={() => {
              // Nothing has changed on the page before the receipt, so this is the same intent.
              if (action && pending?.type !== type) input.play(action);
            }}
          >
            <Icon name={icon} />
            {tools[type].name}
          </button>
        );
      })}
      <Share board={scene.view.start} />
    </div>
  );
}
