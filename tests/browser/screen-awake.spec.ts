// The screen stays on while a clock of minutes is running, and at no other time.
import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';
import { match, SLOW, TIMED } from './remote-games';

/** The stand-in lists each lock that was asked for, as held or released. */
const STAND_IN = `
  window.locks = [];
  navigator.wakeLock.request = async (type) => {
    const place = locks.push(type + ' held') - 1;
    return { release: async () => (locks[place] = type + ' released') };
  };
`;

const locks = (page: Page) => page.evaluate('locks');

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a timed game holds the screen awake until it ends, and no other game does', async ({
  visit,
  server,
}) => {
  const page = await visit('about:blank');
  await page.addInitScript(STAND_IN);
  const timed = await match(server, TIMED);
  await timed.zoe.handOver(page);
  await expect.poll(() => locks(page)).toEqual(['screen held']);
  // A browser drops the lock of a hidden page, which must ask again.
  await setHidden(page, true);
  await expect.poll(() => locks(page)).toEqual(['screen released']);
  await setHidden(page, false);
  await expect.poll(() => locks(page)).toEqual(['screen released', 'screen held']);
  await timed.max.resign();
  await expect.poll(() => locks(page)).toEqual(['screen released', 'screen released']);

  for (const settings of [{}, SLOW]) {
    await timed.zoe.create({ game: 'quantum_cat', ...settings });
    await timed.zoe.sit('cat');
    await (await timed.max.enter(timed.zoe.url)).sit();
    await page.goto(timed.zoe.url);
    // The effect that sets this title runs with the one that would ask for a lock.
    await expect(page).toHaveTitle(/^Your turn/);
    expect(await locks(page)).toEqual([]);
  }
});
