// What can be done besides shunting: call, uncouple and finish.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ShuntView } from '../../../generated/protocol';
import { figure } from '../../../i18n/format';
import { text } from '../../../i18n/text';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import type { Hand } from '../hand';
import { words } from '../strings/words';

export function Actions({ view, hand }: { view: ShuntView; hand: Hand }): VNode {
  const [confirming, setConfirming] = useState(false);
  const say = words();
  const call = hand.offer('call');
  const uncoupling = hand.tool === 'uncouple';
  const callWagon = (): void => {
    hand.play(call);
    // The button is about to go, and must not take the focus with it.
    document.querySelector<HTMLElement>('.sh-places [tabindex="0"]')?.focus();
  };
  const finish = (): void => {
    setConfirming(false);
    hand.play(hand.offer('finish'));
  };
  return (
    <div class="sh-actions">
      {call && (
        <button type="button" class="button primary" onClick={callWagon}>
          {say.call}
        </button>
      )}
      <button
        type="button"
        class="button"
        aria-pressed={uncoupling}
        aria-disabled={!hand.offer('uncouple')}
        aria-keyshortcuts="U"
        onClick={() => hand.take(uncoupling ? 'shunt' : 'uncouple')}
      >
        {say.uncouple} <small class="sh-left">{say.uncouplesLeft(view.uncouples)}</small>
      </button>
      <button type="button" class="quiet" onClick={() => setConfirming(true)}>
        <Icon name="flag" />
        {say.finish}
      </button>
      <p class="hint sh-keys">{say.keys}</p>
      {confirming && (
        <Dialog title={say.finishQuestion} onClose={() => setConfirming(false)}>
          <p>{say.finishWarning(figure(view.score))}</p>
          <div class="choices">
            <button type="button" class="button" onClick={() => setConfirming(false)}>
              {text().room.keepPlaying}
            </button>
            <button type="button" class="button primary" onClick={finish}>
              {say.finish}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
