// The guided game's coach: one tip at a time, in a band of its own that covers nothing.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../../ui/Icon';
import { Mouse } from '../art/Mouse';
import { Sprite } from '../art/Props';
import { useNotes } from '../input/notes';
import type { CatTableProps } from '../model/scene';
import { gameText } from '../text';
import { isGuided, setGuidedRoom } from './guided-game';
import { tipFor } from './tips';

/** The styles highlight the control that a tip names, by `data-tip`. */
export function Coach({ scene, seat, notesKey }: CatTableProps): VNode | null {
  const [wanted, setWanted] = useState(() => seat === 'mice' && isGuided(notesKey));
  const [read, setRead] = useNotes('coach', notesKey);
  const tip = tipFor(scene, read);
  const { round, phase } = scene.view;

  // A tip that was showing when the turn ended counts as read, so that no tap is needed.
  const shown = useRef({ round, tip });
  useEffect(() => {
    const last = shown.current;
    if (phase !== 'mice_turn') return;
    shown.current = { round, tip };
    if (wanted && last.round !== round && last.tip !== 'eat' && !read.includes(last.tip)) {
      setRead([...read, last.tip]);
    }
  });

  if (!wanted) return null;
  const words = gameText().coach;
  const idle = tip === 'playOn' || tip === 'farewell';
  const dismiss = (): void => {
    setGuidedRoom(null);
    setWanted(false);
  };
  return (
    <section class="qc-coach" aria-label={words.coach} data-tip={tip}>
      <Sprite>
        <Mouse mouse="kemorty" />
      </Sprite>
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
          if (!idle) setRead([...read, tip]);
        }}
      >
        <Icon name="next" />
      </button>
    </section>
  );
}
