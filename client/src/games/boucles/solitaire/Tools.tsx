// Undo, reset, hint and share.
import type { VNode } from 'preact';
import type { SceneOf } from '../../../game-kit/contract';
import { Icon } from '../../../ui/Icon';
import { gameText } from '../text';
import type { PieceInput } from './input';
import { Share } from './Share';

const TOOLS = [
  ['undo', 'undo'],
  ['reset', 'anticlockwise'],
  ['hint', 'bolt'],
] as const;

export function Tools({ scene, input }: { scene: SceneOf<'boucles'>; input: PieceInput }): VNode {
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
              if (action) input.play(action);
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
