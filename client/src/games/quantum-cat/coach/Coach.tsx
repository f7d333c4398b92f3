// One of the coach's tips, which stands in for the prompt.
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon';
import { gameText } from '../text';
import type { TipName } from './tips';

export function Tip({ tip, onRead }: { tip: TipName; onRead: () => void }): VNode {
  const { tips, nextTip } = gameText();
  return (
    <>
      <p class="qc-tip" aria-live="polite">
        {tips[tip]}
      </p>
      <button type="button" class="button" aria-label={nextTip} title={nextTip} onClick={onRead}>
        <Icon name="check" />
      </button>
    </>
  );
}
