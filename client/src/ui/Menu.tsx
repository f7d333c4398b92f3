// The top bar's menu, which closes on a choice, on Escape, and on a tap or focus elsewhere.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../text';
import { Icon, type IconName } from './Icon';

export function Menu({ children }: { children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = opener.current;
    if (!open || !button) return;
    const listening = new AbortController();
    const { signal } = listening;
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // This Escape is the menu's, and no game's.
      event.preventDefault();
      button.focus();
      setOpen(false);
    };
    const leave = ({ target }: Event): void => {
      if (!(target instanceof Node && button.parentNode?.contains(target))) setOpen(false);
    };
    addEventListener('pointerdown', leave, { signal });
    addEventListener('focusin', leave, { signal });
    addEventListener('keydown', closeOnEscape, { signal, capture: true });
    // Before the item acts, so that a dialog which it opens hands the focus back to the button.
    button.nextElementSibling?.addEventListener('click', () => button.focus(), {
      signal,
      capture: true,
    });
    button.nextElementSibling?.addEventListener('click', () => setOpen(false), { signal });
    return () => listening.abort();
  }, [open]);
  return (
    <div class="menu">
      <button
        ref={opener}
        type="button"
        class="quiet"
        aria-label={text().menu}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="menu" />
      </button>
      {open && <div class="card menu-items">{children}</div>}
    </div>
  );
}

interface ItemProps {
  icon: IconName;
  onClick: () => void;
  children: ComponentChildren;
}

export function MenuItem({ icon, onClick, children }: ItemProps): VNode {
  return (
    <button type="button" class="quiet" onClick={onClick}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
