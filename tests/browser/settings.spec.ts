// A player's name, devices and data, and the ways in which a page calls its player.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { Remote } from './remote';
import { invitation, match } from './remote-games';
import { confirm, fromMenu, goHome } from './seating';

test.use({ provoked: /status of 401/ });

const myGames = (page: Page) => page.getByRole('region', { name: 'My games' }).getByRole('link');

test('a private link carries a player, asks before replacing one, and can be revoked', async ({
  visit,
  takeOver,
  server,
}) => {
  const zoe = await takeOver(await invitation(server), PHONE);
  const room = zoe.url();
  await fromMenu(zoe, 'Settings');
  await button(zoe, 'Make a private link').click();
  const field = zoe.getByLabel('Private link', { exact: true });
  await expect(field).toHaveValue(/\/settings#player=\w{64}$/);
  const link = await field.inputValue();
  await expectAccessible(zoe);

  const tablet = await visit(link);
  expect(tablet.url()).not.toContain('#');
  await tablet.getByRole('link', { name: 'Go to my games' }).click();
  await expect(myGames(tablet)).toHaveAttribute('href', room);

  const max = await (await Remote.named(server, 'Max')).open(await visit('about:blank'), link);
  await expect(max.getByText('plays as Max, and the link is for Zoé')).toBeVisible();
  await expectAccessible(max);
  await button(max, 'Cancel').click();
  await expect(max.getByLabel('Your name')).toHaveValue('Max');
  await max.goto(`${link}.`);
  await button(max, 'Change player').click();
  await expect(max.getByText('now plays as Zoé')).toBeVisible();

  await button(zoe, 'Revoke the links').click();
  await confirm(zoe, 'Revoke the links');
  await expect(field).toBeHidden();
  await tablet.goto(link);
  await expect(tablet.getByText('This link no longer works')).toBeVisible();
  await goHome(zoe);
  await expect(myGames(zoe)).toHaveAttribute('href', room);
});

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
