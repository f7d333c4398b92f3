// Keeps the keyboard's focus from falling to the page's body when its control goes away.
import { useLayoutEffect } from 'preact/hooks';

/** By preference. A table marks its result, and the place on its board that Tab stops at. */
const HOMES = ['[data-focus-home="result"]', '[data-focus-home="board"]', 'main h1'];

function focusHome(): void {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const homes = dialog
    ? [dialog.querySelector('button')]
    : HOMES.map((selector) => document.querySelector<HTMLElement>(selector));
  homes.find((home) => home && !home.closest('[inert]'))?.focus({ preventScroll: true });
}

/** Applies to the whole page, for as long as the caller is shown. */
export function useFocusRescue(): void {
  useLayoutEffect(() => {
    let last = document.activeElement;
    const remember = (): void => {
      last = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      if (last && !last.isConnected && document.activeElement === document.body) focusHome();
      // A window that is not in front fires no `focusin`.
      remember();
    });
    addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
