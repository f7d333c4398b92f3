// Makes every Playwright click and tap last as long as a person's. One of 0 ms is over before the
// page can react to the pointer, and so misses whatever a hover or a press puts in its way.
import { setTimeout as hold } from 'node:timers/promises';
import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';
import { aim, isStillAimed, type Point } from './aim';

export const PRESS_MS = 100;
const PATIENCE_MS = 15_000;
const POLL_MS = 40;

let installed = false;

/** Called for each page as it opens. */
export function giveRealHands(page: Page): void {
  let screen: Promise<CDPSession> | undefined;
  page.touchscreen.tap = async (x, y) => {
    screen ??= page.context().newCDPSession(page);
    await touch(await screen, { x, y });
  };
  if (installed) return;
  // The rest changes the class behind every page's locators.
  installed = true;
  const locator: Locator = Object.getPrototypeOf(page.locator('html'));

  locator.click = function (this: Locator, options) {
    return click(this, 1, options);
  };
  locator.dblclick = function (this: Locator, options) {
    return click(this, 2, options);
  };
  locator.tap = async function (this: Locator, options) {
    refuse(options);
    const { x, y } = await reach(this);
    await this.page().touchscreen.tap(x, y);
  };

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
}

function refuse(options?: object): void {
  if (options) throw new Error('A hand takes no options. Use page.mouse or page.touchscreen.');
}

/**
 * Waits until the target can be pressed, and answers where. Playwright's own checks cost several
 * times as much, and would scroll a control out from under the tap shield.
 */
export async function reach(
  target: Locator,
  approach: (point: Point) => Promise<true | string> = async () => true,
): Promise<Point> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const point = await target.evaluateAll(aim, true);
    const obstacle = typeof point === 'string' ? point : await approach(point);
    if (obstacle === true) return point as Point;
    if (performance.now() > deadline) throw new Error(`Cannot press ${target}: ${obstacle}`);
    await hold(POLL_MS);
    await target.waitFor();
  }
}

async function click(target: Locator, times: number, options?: object): Promise<void> {
  refuse(options);
  const page = target.page();
  await reach(target, async (point) => {
    await page.mouse.move(point.x, point.y);
    return page.evaluate(isStillAimed, point);
  });
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    await page.mouse.down({ clickCount });
    await hold(PRESS_MS);
    await page.mouse.up({ clickCount });
  }
}

/** A finger hovers by landing: the page gets `pointerenter` then, and the click when it lifts. */
async function touch(screen: CDPSession, point: Point): Promise<void> {
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await hold(PRESS_MS);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
