// What can be done besides shunting: call, uncouple and finish.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ShuntView } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { text } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import type { ToolInput } from '../input/tool-input';
import { gameText } from '../text';

export function Actions({ view, input }: { view: ShuntView; input: ToolInput }): VNode {
  const [confirming, setConfirming] = useState(false);
  const words = gameText();
  const call = input.offer('call');
  const uncoupling = input.tool === 'uncouple';
  const finish = (): void => {
    setConfirming(false);
    input.play(input.offer('finish'));
  };
  return (
    <div class="sh-actions">
      {call && (
        <button type="button" class="button primary" onClick={() => input.play(call)}>
          {words.call}
        </button>
      )}
      <button
        type="button"
        class="button"
        aria-pressed={uncoupling}
        aria-disabled={!input.offer('uncouple')}
        aria-keyshortcuts="U"
        onClick={() => input.take(uncoupling ? 'shunt' : 'uncouple')}
      >
        {words.uncouple}{' '}
        <small class="sh-left">{words.uncouplesLeft({ count: view.uncouples })}</small>
      </button>
      <button type="button" class="quiet" onClick={() => setConfirming(true)}>
        <Icon name="flag" />
        {words.finish}
      </button>
      <p class="hint sh-keys">{words.keys}</p>
      {confirming && (
        <Dialog title={words.finishQuestion} onClose={() => setConfirming(false)}>
          <p>{words.finishWarning({ score: formatNumber(view.score) })}</p>
          <div class="choices">
            <button type="button" class="button" onClick={() => setConfirming(false)}>
              {text().room.keepPlaying}
            </button>
            <button type="button" class="button primary" onClick={finish}>
              {words.finish}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
