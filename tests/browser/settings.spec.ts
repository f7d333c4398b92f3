// A player's name and data.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { button } from './play';
import { match } from './remote-games';
import { confirm, fromMenu, goHome } from './seating';

test.use({ provoked: /status of 401/ });

test('a new name reaches the table, and deleting my data takes it away', async ({
  takeOver,
  server,
}) => {
  const game = await match(server);
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max)];
  await goHome(max);
  await fromMenu(max, 'Settings');
  await max.getByLabel('Your name').fill('  Maxime ');
  await button(max, 'Save').click();
  await expect(zoe.locator('.qc-players')).toContainText('Maxime');

  await max.getByLabel('Dark').check();
  await button(max, 'Delete my data').click();
  await confirm(max, 'Delete my data');
  await expect(max.getByText('Your data has been deleted.')).toBeVisible();
  await expect(zoe.locator('.qc-ending')).toContainText('deleted their data');
  await expect(zoe.locator('main')).not.toContainText('Max');
  await max.reload();
  expect(await max.evaluate(() => Object.keys(localStorage))).toEqual(['tablee.settings']);
  await expect(max.locator('html')).toHaveAttribute('data-theme', 'dark');
});
