// Chromium, through Playwright.
import type { Page } from '@playwright/test';
import type { Driver } from './driver';
import { drivePage } from './page-driver';

export function driveChromium(page: Page): Driver {
  return {
    ...drivePage(page),
    resize: (viewport) => page.setViewportSize(viewport),
    close: () => page.close(),
  };
}
