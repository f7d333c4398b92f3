// A modal dialog, open for as long as it is rendered.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../text';
import { Icon } from './Icon';
import { TapShield } from './TapShield';

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, hands the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? 'card wide' : 'card'}
      aria-labelledby={heading}
      // The event comes late, and must not close a dialog that has taken this one's place.
      onClose={() => dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" class="quiet" aria-label={text().close} onClick={onClose}>
          <Icon name="cross" />
        </button>
      </header>
      {children}
      <TapShield />
    </dialog>
  );
}
