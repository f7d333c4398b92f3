// Finds what is wrong with a page's layout. It is sent to the page as text, so it is one function.

export interface Demands {
  /** Selectors of what must be wholly in view, and uncovered, without scrolling. */
  needs: string[];
  /** The page may then be scrolled to what is needed, and a long word may break. */
  isTextLarge?: boolean;
  /** What may be cut short with an ellipsis. */
  mayShorten: string;
  /** Places on a board, which are as large as the board allows. */
  boardPlaces: string;
  smallestPlace: number;
  smallestControl: { width: number; height: number };
}

export function measure(demands: Demands): string[] {
  const SLACK = 1;
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  const faults = new Set<string>();
  const report = (element: Element, fault: string) => {
    const words = (element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 30);
    const place = element.closest('[class]')?.getAttribute('class');
    if (element.matches(demands.boardPlaces)) faults.add(`a place on the board ${fault}`);
    else faults.add(`<${element.localName}> "${words}" (${place}) ${fault}`);
  };
  const style = (element: Element) => getComputedStyle(element);
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const isShown = (element: Element) =>
    element.getClientRects().length > 0 &&
    style(element).visibility === 'visible' &&
    !element.closest('.visually-hidden, details:not([open]) > :not(summary)');
  const spillsX = (inner: DOMRect, outer: DOMRect) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const spillsY = (inner: DOMRect, outer: DOMRect) =>
    inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
  const spills = (inner: DOMRect, outer: DOMRect) => spillsX(inner, outer) || spillsY(inner, outer);

  const root = document.documentElement;
  const viewport = new DOMRect(0, 0, root.clientWidth, innerHeight);
  // Under a dialog or the menu, the page is covered on purpose.
  const layer = [...document.querySelectorAll('.menu-items, dialog[open]')].at(-1) ?? document.body;

  /** Reports a rectangle that is cut off, or that sticks out of the nearest box drawn around it. */
  function checkContained(element: Element, rect: DOMRect, from: Element | null, drawn: boolean) {
    let [x, y] = [true, true];
    for (let box = from; box && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, display, position, backgroundColor, borderLeftWidth } =
        style(box);
      if (display === 'contents' || display === 'inline') continue;
      x &&= !/auto|scroll/.test(overflowX);
      y &&= !/auto|scroll/.test(overflowY);
      const sticksOut = (x && spillsX(rect, boxOf(box))) || (y && spillsY(rect, boxOf(box)));
      if (overflowX !== 'visible' || overflowY !== 'visible') {
        if (sticksOut && !box.closest(demands.mayShorten)) report(element, 'is clipped');
        if (sticksOut) return;
      }
      if (drawn && (backgroundColor !== 'rgba(0, 0, 0, 0)' || borderLeftWidth !== '0px')) {
        if (sticksOut) report(element, `sticks out of its ${box.className || box.localName}`);
        drawn = false;
      }
      if (position === 'absolute') drawn = false;
      if (position === 'fixed') break;
    }
    if (x && spillsX(rect, viewport)) report(element, 'is off the side of the screen');
  }

  /** What lies over the middle of an element, or over a point near one of its edges. */
  function coverOf(element: Element): Element | undefined {
    const { left, top, width, height } = element.getClientRects()[0] ?? boxOf(element);
    return [
      [0.5, 0.5],
      [0.2, 0.5],
      [0.8, 0.5],
      [0.5, 0.15],
      [0.5, 0.85],
    ]
      .map(([x = 0, y = 0]) => document.elementFromPoint(left + x * width, top + y * height))
      .map((hit) => hit ?? root)
      .find((hit) => !element.contains(hit));
  }

  function checkNeeds() {
    for (const selector of demands.needs) {
      const shown = [...document.querySelectorAll(selector)].filter(isShown);
      if (shown.length === 0) faults.add(`${selector} is not shown`);
      for (const element of demands.isTextLarge ? [] : shown) {
        const below = Math.round(boxOf(element).bottom - viewport.bottom);
        const cover = coverOf(element);
        if (spills(boxOf(element), viewport))
          faults.add(`${selector} is out of view (${below} px)`);
        else if (cover && !cover.contains(element))
          faults.add(`${selector} is under ${cover.closest('[class]')?.getAttribute('class')}`);
      }
    }
  }

  function checkText() {
    const lines: [Element, DOMRect][] = [];
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      const text = node.textContent ?? '';
      if (!element || !text.trim() || element.closest('svg, textarea') || !isShown(element))
        continue;
      range.selectNodeContents(node);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
      for (const { x, y, width, height } of rects) {
        // A font's box is taller than its letters.
        const ink = new DOMRect(x, y + height * 0.2, width, height * 0.6);
        checkContained(element, ink, element, true);
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        // The page scrolls out from under the chat.
        const isUnderChat = hit?.closest('.chat') && !element.closest('.chat');
        if (
          hit?.closest('svg') &&
          !isUnderChat &&
          !element.closest(`${demands.mayShorten}, .lid`)
        ) {
          const reachable = document.elementsFromPoint(x + width / 2, y + height / 2);
          if (reachable.includes(element)) report(element, 'is under a picture');
        }
        if (document.elementsFromPoint(x + width - 1, y + height / 2).includes(element))
          lines.push([element, ink]);
      }
      if (rects.length < 2 || demands.isTextLarge) continue;
      for (const word of text.matchAll(/(?<![\p{L}\d])\p{L}{2,15}(?![\p{L}\d])/gu)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const parts = [...range.getClientRects()].filter(({ width }) => width > 1);
        if (new Set(parts.map(({ top }) => Math.round(top))).size > 1)
          report(element, `breaks inside "${word[0]}"`);
      }
    }
    const floating = (element: Element) =>
      element.closest('.chat, .chat-peek, .toasts, [role="status"]');
    for (const [index, [element, a]] of lines.entries()) {
      for (const [other, b] of lines.slice(0, index)) {
        // Chromium gives a line that ends in an ellipsis twice.
        if (other === element) continue;
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > SLACK && down > SLACK && floating(element) === floating(other))
          report(element, `overlaps "${other.textContent?.slice(0, 30)}"`);
      }
    }
  }

  function checkControls() {
    const controls = [...layer.querySelectorAll(CONTROLS)]
      .map((it) =>
        it.matches('[type="radio"], [type="checkbox"], [type="file"]')
          ? (it.closest('label') ?? it)
          : it,
      )
      // The maze's cells are inert while the buttons that turn its tiles lie over them.
      .filter((it) => isShown(it) && !it.closest('[inert]'));
    for (const control of controls) {
      const { width, height } = boxOf(control);
      const side = demands.smallestPlace;
      const least = control.matches(demands.boardPlaces)
        ? { width: side, height: side }
        : demands.smallestControl;
      const inSentence =
        style(control).display === 'inline' &&
        control.parentElement?.textContent?.trim() !== control.textContent?.trim();
      if (!inSentence && (width < least.width - 0.5 || height < least.height - 0.5))
        report(control, `is only ${Math.round(width)}×${Math.round(height)}`);
      checkContained(control, boxOf(control), control.parentElement, true);
    }
    // Last, since it scrolls.
    for (const control of controls) {
      if (coverOf(control)) control.scrollIntoView({ block: 'center', inline: 'center' });
      const cover = coverOf(control);
      // An overlay scroll bar, which fades away, is reported as the box that scrolls.
      const scrollBar = cover?.contains(control) && /auto|scroll/.test(style(cover).overflow);
      if (cover && !scrollBar)
        report(control, `is under ${cover.closest('[class]')?.getAttribute('class')}`);
    }
  }

  function scrollHome() {
    for (const element of document.querySelectorAll('html, body *:not(svg *)')) {
      if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
    }
  }

  scrollHome();
  if (root.scrollWidth > root.clientWidth) faults.add('the page scrolls sideways');
  if (layer !== document.body) {
    if (spills(boxOf(layer), viewport)) report(layer, 'does not fit the screen');
    if (layer.scrollWidth > layer.clientWidth + SLACK) report(layer, 'scrolls sideways');
  }
  checkNeeds();
  for (const picture of layer.querySelectorAll('svg.sprite, svg.icon, img')) {
    if (!isShown(picture) || picture.parentElement?.closest('svg')) continue;
    const { width, height } = boxOf(picture);
    if (width < 4 || height < 4) report(picture, 'has shrunk to nothing');
    checkContained(
      picture,
      boxOf(picture),
      picture.parentElement,
      style(picture).position !== 'absolute',
    );
  }
  checkText();
  checkControls();
  scrollHome();
  return [...faults];
}
