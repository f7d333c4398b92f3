// Runs the browser tests in $CHROMIUM, else one on the PATH, else Playwright's own. The headless
// shell is the same engine with no windows to draw, and is much the quicker.
// Those in engines/ and layout/ also start WebKit and Firefox.
import { defineConfig } from '@playwright/test';
import { HOST } from './nginx';
import { onPath } from './programs';

const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // With no graphics card, emulating one costs more than drawing without.
  '--disable-gpu',
  '--disable-software-rasterizer',
  // A test's page is closed before optimised code, or a helper thread, has repaid its cost.
  '--js-flags=--no-opt --no-maglev --single-threaded --min-semi-space-size=16',
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
];

/** For the tests of notifications, since the headless shell has none. */
export const WHOLE_CHROMIUM = {
  channel: 'chromium',
  launchOptions: { args, executablePath: process.env.CHROMIUM || onPath('chromium') },
};

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // More than the cores, since a hand spends much of its time waiting.
  workers: 5,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // The proxy's tests have a worker of their own, since one of them only waits for over a minute.
  projects: [
    { name: 'proxy', testMatch: 'proxy.spec.ts', workers: 1 },
    { name: 'pages', testIgnore: 'proxy.spec.ts', workers: 4 },
  ],
  use: {
    actionTimeout: 15_000,
    locale: 'en-GB',
    launchOptions: {
      executablePath: process.env.CHROMIUM || onPath('chromium-headless-shell', 'chromium'),
      args,
    },
  },
});
