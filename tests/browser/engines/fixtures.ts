// Gives a test visitors in any engine, and fails it on any error in their pages.
import { expect } from '@playwright/test';
import { test as base } from '../fixtures';
import { driveChromium } from './chromium';
import { startFirefox } from './firefox';
import { Visitor } from './visitor';
import { startWebKit } from './webkit';

export const ENGINES = ['chromium', 'webkit', 'firefox'] as const;
export type Engine = (typeof ENGINES)[number];

interface Fixtures {
  /** Opens a browser with a new profile, on a blank page the size of a phone's. */
  arrive: (engine: Engine) => Promise<Visitor>;
}

export const test = base.extend<Fixtures>({
  arrive: async ({ server, visit }, use) => {
    const start = {
      chromium: async () => driveChromium(await visit('about:blank')),
      webkit: startWebKit,
      firefox: startFirefox,
    };
    const visitors: Visitor[] = [];
    await use(async (engine) => {
      const visitor = new Visitor(await start[engine](), server.origin);
      visitors.push(visitor);
      await visitor.resize({ width: 390, height: 750 });
      return visitor;
    });
    await Promise.all(visitors.map((visitor) => visitor.leave()));
    expect(visitors.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
