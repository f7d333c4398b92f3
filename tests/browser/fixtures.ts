// Gives each test a server and visitors, and fails it on any stray request or console error.
import { type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { giveRealHands } from './hands';
import type { Remote } from './remote';
import { Server } from './server';

interface Fixtures {
  server: Server;
  /** Opens a page in a browser context of its own. */
  visit: (url: string, options?: BrowserContextOptions) => Promise<Page>;
  /** Likewise, as a player who was remote until now, in their room. */
  takeOver: (player: Remote, options?: BrowserContextOptions) => Promise<Page>;
  /** Console errors that this test provokes on purpose. */
  provoked: RegExp | null;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const test = base.extend<Fixtures>({
  provoked: [null, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  visit: async ({ browser, server, provoked }, use) => {
    const faults: string[] = [];
    const checkOrigin = (url: string) => {
      const { host, hostname } = new URL(url);
      if (host !== new URL(server.origin).host && hostname !== server.otherName)
        faults.push(`request to ${url}`);
    };
    await use(async (url, options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      context.on('page', giveRealHands);
      context.on('request', (request) => checkOrigin(request.url()));
      context.on('page', (page) => page.on('websocket', (socket) => checkOrigin(socket.url())));
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (line) => {
        if (line.type() === 'error' && !provoked?.test(line.text())) faults.push(line.text());
      });
      const page = await context.newPage();
      if (url !== 'about:blank') await page.goto(new URL(url, server.origin).href);
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  takeOver: ({ visit }, use) =>
    use(async (player, options) => player.handOver(await visit('about:blank', options))),
});
