// Makes every Playwright click and tap last as long as a person's. One of 0 ms is over before the
// page can react to the pointer, and so misses whatever a hover or a press puts in its way.
import { setTimeout as hold } from 'node:timers/promises';
import { expect, type Locator, type Mouse, type Page } from '@playwright/test';

export const PRESS_MS = 100;

let installed = false;

/** Called for each page as it opens. */
export function giveRealHands(page: Page): void {
  page.touchscreen.tap = (x, y) => touch(page, x, y);
  if (installed) return;
  // The rest changes the classes behind every page's locators and mouse.
  installed = true;
  const locator: Locator = Object.getPrototypeOf(page.locator('html'));
  const mouse: Mouse = Object.getPrototypeOf(page.mouse);

  for (const gesture of ['click', 'dblclick'] as const) {
    const [onLocator, onMouse] = [locator[gesture], mouse[gesture]];
    locator[gesture] = async function (this: Locator, options: Parameters<Locator['click']>[0]) {
      const { force, position, timeout } = options ?? {};
      await waitOutShield(this);
      await this.hover({ force, position, timeout });
      await onLocator.call(this, { delay: PRESS_MS, ...options });
    };
    mouse[gesture] = async function (this: Mouse, x: number, y: number, options?: object) {
      await this.move(x, y);
      await onMouse.call(this, x, y, { delay: PRESS_MS, ...options });
    };
  }

  locator.setChecked = async function (this: Locator, checked, options) {
    if ((await this.isChecked()) !== checked) await this.click(options);
    await expect(this).toBeChecked({ checked });
  };
  locator.check = function (this: Locator, options) {
    return this.setChecked(true, options);
  };
  locator.uncheck = function (this: Locator, options) {
    return this.setChecked(false, options);
  };

  const instantTap = locator.tap;
  locator.tap = async function (this: Locator, options) {
    await waitOutShield(this);
    // A trial waits until the element can be tapped, and the page hears nothing of it.
    await instantTap.call(this, { ...options, trial: true });
    if (options?.trial) return;
    const box = await this.boundingBox();
    if (!box) throw new Error(`${this} went away before it was tapped`);
    const { x, y } = options?.position ?? { x: box.width / 2, y: box.height / 2 };
    await this.page().touchscreen.tap(box.x + x, box.y + y);
  };
}

/** The page covers a control that was just tapped. Playwright would scroll it out from under. */
async function waitOutShield(target: Locator): Promise<void> {
  const isShielded = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.matches('.tap-shield');
  };
  while (await target.evaluate(isShielded)) await hold(20);
}

/** A finger hovers by landing: the page gets `pointerenter` then, and the click when it lifts. */
async function touch(page: Page, x: number, y: number): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await hold(PRESS_MS);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
}
