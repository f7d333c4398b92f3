// The part of a driver that is the same for a page of Playwright's and one of Puppeteer's.
import { setTimeout as hold } from 'node:timers/promises';
import { PRESS_MS } from '../hands';
import type { Driver } from './driver';

interface Page extends Pick<Driver, 'goto' | 'evaluate' | 'screenshot'> {
  mouse: {
    move(x: number, y: number): Promise<void>;
    down(): Promise<void>;
    up(): Promise<void>;
  };
  keyboard: Pick<Driver, 'type'>;
}

export function drivePage(page: Page): Omit<Driver, 'resize' | 'close'> {
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    hover: ({ x, y }) => page.mouse.move(x, y),
    press: async () => {
      await page.mouse.down();
      await hold(PRESS_MS);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
  };
}
