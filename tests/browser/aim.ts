// Finds where to press, in any engine. Each function is sent to the page as text, so it can name
// nothing outside it. They use no timer, since a test may have stopped the page's clock.

export interface Point {
  x: number;
  y: number;
}

declare const window: { aimedAt?: Element };

/** Where to press the first of these that is usable, or why none can be pressed yet. */
export async function aim(matches: Element[], onlyOne = false): Promise<Point | string> {
  if (onlyOne && matches.length > 1) return 'there are several';
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const element = matches.find(
    (it) => (dialog?.contains(it) ?? true) && !it.closest(':disabled, [aria-disabled="true"]'),
  );
  if (!element) return matches.length > 0 ? 'it is disabled or behind a dialog' : 'it is not there';
  if (getComputedStyle(element).visibility === 'hidden') return 'it is hidden';
  // What is still to come would move or replace it during the press.
  if ((dialog ?? document).querySelector('.loading')) return 'something is still loading';
  const control = element.closest('button, a, label') ?? element;
  const middle = () => {
    const { left, top, width, height } = element.getClientRects()[0] ?? new DOMRect(-1, -1);
    return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
  };
  const hit = () => document.elementFromPoint(middle().x, middle().y);
  const next = <Observer extends { disconnect(): void }>(
    Kind: new (report: () => void) => Observer,
    start: (observer: Observer) => void,
  ) =>
    new Promise<void>((resolve) => {
      const observer = new Kind(() => resolve(observer.disconnect()));
      start(observer);
    });

  // Scrolling would slip the control out from under the shield, which no hand does.
  if (hit()?.matches('.tap-shield')) {
    await next(MutationObserver, (it) => it.observe(document, { childList: true, subtree: true }));
    return 'it was only just tapped';
  }
  if (!control.contains(hit())) element.scrollIntoView({ block: 'center', inline: 'center' });
  const before = middle();
  // Its first report comes after the next frame.
  await next(IntersectionObserver, (it) => it.observe(document.body));
  const { x, y } = middle();
  if (x !== before.x || y !== before.y) return 'it is moving';
  window.aimedAt = control;
  return control.contains(hit()) ? { x, y } : `it is under ${hit()?.outerHTML.slice(0, 100)}`;
}

/** A hover may move what was aimed at, or put something over it. */
export function isStillAimed({ x, y }: Point): true | string {
  const hit = document.elementFromPoint(x, y);
  return window.aimedAt?.contains(hit) || `a hover leaves ${hit?.outerHTML.slice(0, 100)} there`;
}
