// Whether someone is looking at the page: it is in view, and was touched in the last minute.
import { signal } from '@preact/signals';

export const UNTOUCHED_MS = 60_000;

/** A screen reader may send only a click, and dictation only an input. */
const TOUCHES = ['pointerdown', 'pointermove', 'touchstart', 'keydown', 'wheel', 'click', 'input'];

export const looking = signal(true);

/** By the wall clock, since the monotonic one may stop while a phone sleeps. */
let touchedAt = Date.now();

/** The time since the last touch, within what the protocol's `untouched_ms` can hold. */
export function untouchedMs(): number {
  return Math.min(Math.max(0, Date.now() - touchedAt), 2 ** 32 - 1);
}

/** Opening the page, or coming back to it, counts as a touch. Leaving does not: a phone locks itself. */
export function watchLooking(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const touch = (): void => {
    if (!document.hidden) touchedAt = Date.now();
    looking.value = !document.hidden;
    clearTimeout(timer);
    timer = setTimeout(() => {
      looking.value = false;
    }, UNTOUCHED_MS);
  };
  for (const type of TOUCHES) addEventListener(type, touch, { capture: true, passive: true });
  // Not captured, since the page moves the focus among its elements by itself.
  addEventListener('focus', touch);
  document.addEventListener('visibilitychange', touch);
  touch();
}
