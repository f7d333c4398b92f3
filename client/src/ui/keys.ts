// Tells the keys that are meant for a game from those meant for a field, a dialog or the browser.
import { useWindowEvent } from '../browser/window-event';

const TAKES_TEXT = 'textarea, select, input:not([type="checkbox"], [type="radio"], [type="range"])';
/** What a key that an input method has taken reports. Safari gives no other sign on the last one. */
const INPUT_METHOD_KEY = 229;

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}

/** Whether the focus is where someone may be typing. */
export function isTyping(): boolean {
  return document.activeElement?.matches(TAKES_TEXT) ?? false;
}

/**
 * The key's name, with letters in lower case, or '' if it is meant for something else. A letter of
 * another script stands for the Latin one at its place, since such a layout has no other.
 */
export function shortcutOf(event: KeyboardEvent): string {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || event.defaultPrevented || isComposing(event)) return '';
  if (isTyping() || document.querySelector('dialog[open]')) return '';
  const { key, code } = event;
  if (/^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key)) return code.replace('Key', '').toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Calls `listener` once for each press of `key`, however long it is held. */
export function useShortcut(key: string, listener: () => void): void {
  useWindowEvent('keydown', (event) => {
    if (!event.repeat && shortcutOf(event) === key) listener();
  });
}
