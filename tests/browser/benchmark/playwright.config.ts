// The table's benchmark runs alone, in a browser that optimises code as a player's does.
import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

const { launchOptions, ...use } = tests.use ?? {};
const args = launchOptions?.args?.filter((flag) => !flag.startsWith('--js-flags'));

export default defineConfig({
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 300_000,
  reporter: 'list',
  use: { ...use, launchOptions: { ...launchOptions, args } },
});
