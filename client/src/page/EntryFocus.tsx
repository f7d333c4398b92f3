// Moves the focus to a screen that has just appeared, so that a keyboard or a screen reader starts
// there and not at the top of the document.
import './entry-focus.css';
import { useLayoutEffect } from 'preact/hooks';

export function EntryFocus(): null {
  useLayoutEffect(() => {
    const main = document.querySelector('main');
    const focused = document.activeElement;
    if (!main || (focused !== document.body && focused !== main)) return;
    const target = main.querySelector('h1') ?? main;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }, []);
  return null;
}
