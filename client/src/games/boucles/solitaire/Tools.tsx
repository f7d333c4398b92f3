// Undo, reset, hint and share.
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon';
import type { SceneOf } from '../../game';
import { words } from '../strings/words';
import type { Hand } from './hand';
import { Share } from './Share';

const TOOLS = [
  ['undo', 'undo'],
  ['reset', 'anticlockwise'],
  ['hint', 'bolt'],
] as const;

export function Tools({ scene, hand }: { scene: SceneOf<'boucles'>; hand: Hand }): VNode {
  const { tools } = words().solitaire;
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
            title={action ? undefined : tools[type].excuse}
            onClick={() => action && hand.play(action)}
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
