// Whether someone is looking at the page: it is in view, and was touched in the last minute.
import { signal } from '@preact/signals';

export const UNTOUCHED_MS = 60_000;

/** A screen reader may send only a click, and dictation only an input. */
const TOUCHES = ['pointerdown', 'pointermove', 'touchstart', 'keydown', 'wheel', 'click', 'input'];

export const looking = signal(true);

/** Opening the page, or coming back to it, counts as a touch. */
export function watchLooking(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const touch = (): void => {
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
