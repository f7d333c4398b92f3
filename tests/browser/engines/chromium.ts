// Chromium, through Playwright.
import { setTimeout as hold } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { PRESS_MS } from '../hands';
import type { Driver } from './driver';

export function driveChromium(page: Page): Driver {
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
    resize: (viewport) => page.setViewportSize(viewport),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}
