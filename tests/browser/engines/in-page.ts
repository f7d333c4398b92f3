// What `Visitor` runs inside the page. Each function is sent as text, so it can name nothing outside it.
import type { Point } from './driver';

/** A CSS selector, narrowed if need be to the elements whose label or text matches a pattern. */
export type Target = string | { css: string; pattern: string };

/** The matches that are drawn. */
export function find(target: Target): Element[] {
  const { css, pattern } = typeof target === 'string' ? { css: target, pattern: '' } : target;
  const says = (words: string | null) =>
    words !== null && new RegExp(pattern).test(words.replace(/\s+/g, ' ').trim());
  return [...document.querySelectorAll(css)].filter(
    (it) => it.getClientRects().length > 0 && (says(it.ariaLabel) || says(it.textContent)),
  );
}

/** Where to press the first of these that is usable, or why none can be pressed yet. */
export async function aim(matches: Element[]): Promise<Point | string> {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const element = matches.find(
    (it) => (dialog?.contains(it) ?? true) && !it.matches(':disabled, [aria-disabled="true"]'),
  );
  if (!element) return matches.length > 0 ? 'it is disabled or behind a dialog' : 'it is not there';
  if (getComputedStyle(element).visibility === 'hidden') return 'it is hidden';
  const middle = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  };
  const hit = () => document.elementFromPoint(middle().x, middle().y);
  // Scrolling would slip the control out from under it, which no hand does.
  if (hit()?.matches('.tap-shield')) return 'it was only just tapped';
  if (!element.contains(hit())) element.scrollIntoView({ block: 'center', inline: 'center' });
  const before = middle();
  await new Promise(requestAnimationFrame);
  const { x, y } = middle();
  if (x !== before.x || y !== before.y) return 'it is moving';
  return element.contains(hit()) ? { x, y } : `it is under ${hit()?.outerHTML.slice(0, 100)}`;
}

/** Answers the errors since the last call. WebKit's driver has no way to report them. */
export function takeErrors(): string[] {
  const page = window as { errorsSeen?: string[] };
  if (!page.errorsSeen) {
    const seen: string[] = [];
    page.errorsSeen = seen;
    addEventListener('error', ({ message }) => seen.push(message));
    addEventListener('unhandledrejection', ({ reason }) => seen.push(String(reason)));
    addEventListener('securitypolicyviolation', (event) => seen.push(event.violatedDirective));
  }
  return page.errorsSeen.splice(0);
}
