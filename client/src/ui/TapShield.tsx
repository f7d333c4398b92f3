// Keeps a repeated tap from counting twice, by covering what was just tapped for a moment.
import './tap-shield.css';
import { signal } from '@preact/signals';
import type { JSX, VNode } from 'preact';
import { useWindowEvent } from '../browser/window-event';

/** From the end of a tap to the start of the next, a shorter gap makes a double tap. */
const DOUBLE_TAP_MS = 350;
/** When another control has taken the place of the tapped one, the time needed to notice it. */
const REPLACED_MS = 750;
/** In pixels: how far the second tap of a double tap may stray, even off the control. */
const STRAY = 10;
const CONTROL = 'button, a';

const cover = signal<JSX.CSSProperties | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
let pressed = false;

function after(delayMs: number, task: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(task, delayMs);
}

/** A tap that began on the shield must also end on it. */
function lower(): void {
  if (pressed) after(50, lower);
  else cover.value = null;
}

function raise({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const control = target instanceof Element && target.closest(CONTROL);
  // A click with no detail comes from the keyboard.
  if (!control || detail === 0 || control.closest('[data-counts-taps]')) return;
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - STRAY), Math.min(box.top, y - STRAY)];
  const width = Math.max(box.right, x + STRAY) - left;
  const height = Math.max(box.bottom, y + STRAY) - top;
  const label = control.textContent;
  cover.value = { left, top, width, height, cursor: getComputedStyle(control).cursor };
  after(DOUBLE_TAP_MS, () => {
    const there = document.elementsFromPoint(x, y).find((it) => it.matches(CONTROL));
    const unchanged = there === control && control.textContent === label;
    after(unchanged ? 0 : REPLACED_MS - DOUBLE_TAP_MS, lower);
  });
}

// Always listening, since the tap that opens a room or a dialog comes before it is drawn.
addEventListener('click', raise, true);
for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'click']) {
  const swallow = (event: Event): void => {
    const isShielded = event.target instanceof Element && event.target.matches('.tap-shield');
    pressed = isShielded && type === 'pointerdown';
    // Else it would count as a tap elsewhere, which closes a menu or the chat.
    if (isShielded) event.stopImmediatePropagation();
  };
  addEventListener(type, swallow, true);
}

/**
 * Guards every button and link, except those inside an element with `data-counts-taps`. A modal
 * dialog lies above the whole page, so each one renders its own.
 */
export function TapShield(): VNode | null {
  // A held Enter would click again and again.
  useWindowEvent('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && document.activeElement?.matches(CONTROL))
      event.preventDefault();
  });
  // Preventing the default keeps the focus where it is, and selects no text.
  return (
    cover.value && (
      <div
        class="tap-shield"
        aria-hidden="true"
        style={cover.value}
        onMouseDown={(event) => event.preventDefault()}
      />
    )
  );
}
