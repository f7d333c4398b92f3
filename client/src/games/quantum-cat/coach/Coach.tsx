// The guided game's coach: one tip at a time, in a band of its own that covers nothing.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/Icon';
import { Mouse } from '../art/Mouse';
import { Portrait } from '../art/Portrait';
import { Sprite } from '../art/Props';
import type { CatScene, Side } from '../model/scene';
import { gameText } from '../text';
import type { Coaching } from './guided-game';
import { tipFor } from './tips';

/** These stay for as long as they apply. */
const IDLE_TIPS = ['playOn', 'farewell', 'catPlayOn'];
const URGENT_TIPS = ['eat', 'pounce'];

interface Props {
  scene: CatScene;
  side: Side;
  coaching: Coaching;
}

/** The styles highlight the control that a tip names, by `data-tip`. */
export function Coach({ scene, side, coaching: { read, markRead, dismiss } }: Props): VNode {
  const tip = tipFor(scene, side, read);
  const { round, phase } = scene.view;

  // A tip that was showing when the turn ended counts as read, so that no tap is needed.
  const shown = useRef({ round, tip });
  useEffect(() => {
    const last = shown.current;
    if (phase !== `${side}_turn`) return;
    shown.current = { round, tip };
    if (last.round !== round && ![...URGENT_TIPS, ...read].includes(last.tip)) markRead(last.tip);
  });

  const words = gameText().coach;
  const idle = IDLE_TIPS.includes(tip);
  return (
    <section class="qc-coach" aria-label={words.coach} data-tip={tip}>
      {side === 'cat' ? (
        <Portrait seat="cat" />
      ) : (
        <Sprite>
          <Mouse mouse="kemorty" />
        </Sprite>
      )}
      <p aria-live="polite">{words[tip]}</p>
      <button type="button" aria-label={words.dismiss} title={words.dismiss} onClick={dismiss}>
        <Icon name="cross" />
      </button>
      <button
        type="button"
        class="next"
        aria-label={words.next}
        aria-disabled={idle}
        title={words.next}
        onClick={() => {
          if (!idle) markRead(tip);
        }}
      >
        <Icon name="next" />
      </button>
    </section>
  );
}
