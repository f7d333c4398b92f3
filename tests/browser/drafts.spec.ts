// The cat's draft lives in its socket, so the page must give it to each new one.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { button, finish, labels, piece, press, preview, receipted, taps } from './play';
import { Remote } from './remote';

test.use({ provoked: /WebSocket|ERR_CONNECTION/ });

test('a draft outlasts a reload, the curtain and a restart', async ({ server, visit }) => {
  const zoe = await Remote.named(server, 'Zoé');
  await zoe.create({ game: 'quantum_cat', options: { setup: 'instant' }, one_device: true });
  const page = await zoe.open(await visit('about:blank'), zoe.url);
  const lift = () => button(page, 'I am Player 1').click();
  const tabRecords = () => page.evaluate(() => sessionStorage.length);
  await lift();
  await taps(page, 'place').first().click();
  await receipted(page);
  await preview(page, 'north-west', 'Clockwise');
  await press(page, 'Paw token 4');
  const step = page.getByRole('button', { name: /move here, 1 point/ }).first();
  const goal = await step.getAttribute('data-cell');
  await step.click();
  await receipted(page);
  const drafted = await labels(page);

  await page.reload();
  await lift();
  await piece(page, 'cat').waitFor();
  expect(await labels(page)).toEqual(drafted);

  await server.kill();
  await page.locator('.link-notice p').waitFor();
  await server.start();
  await page.locator('.link-notice p').waitFor({ state: 'detached' });
  expect([await labels(page), await tabRecords()]).toEqual([drafted, 1]);

  await finish(page).click();
  await button(page, 'I am Player 2').click();
  await finish(page).click();
  await lift();
  await expect(piece(page, 'cat')).toHaveAttribute('data-at', String(goal));
  expect(await tabRecords()).toBe(0);
});
