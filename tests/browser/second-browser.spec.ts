// The code that brings a second browser to its seat.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { addPlayer, expectSeated, listedPlayers, nameField, shownCode, typeCode } from './devices';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { match } from './remote-games';
import { confirm, dialog, fromMenu } from './seating';

test.use({ provoked: /status of 40[134]/ });

const question = (page: Page) => page.getByRole('region', { name: 'Is one of these seats yours?' });

test('a second browser reaches its seat, which the opponent cannot grant', async ({
  visit,
  takeOver,
  server,
}) => {
  const game = await match(server);
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max)];
  const second = await visit(game.room, PHONE);
  await expect(question(second)).toBeInViewport();
  await expect(question(max)).toBeHidden();
  await expectAccessible(second);
  await button(second, 'I am Max').click();
  const code = await shownCode(second);
  await expectAccessible(second);

  await typeCode(zoe, code);
  await expect(dialog(zoe)).toContainText('a seat that is not yours');
  await expectAccessible(zoe);

  // A phone may unload the page while its owner is in the other app.
  await second.reload();
  expect(await shownCode(second)).toBe(code);
  await typeCode(max, 'AAAA-AAAA');
  await expect(dialog(max)).toContainText('That code is wrong or has lapsed.');
  await max.getByLabel('Code from your other browser').fill(` ${code.toLowerCase()}`);
  await button(max, 'Link it').click();
  await expect(dialog(max)).toContainText('Your other browser now plays as Max.');

  await expectSeated(second);
  await expect(second.locator('.qc-players')).toContainText(/Max\s*you/);
  await expect(zoe.locator('.spectators')).toBeHidden();
  await fromMenu(second, 'Add a player');
  await expect(second.locator('.device-players li')).toHaveText([/^Max/]);
  await second.evaluate(() => localStorage.clear());
  await second.reload();
  await expectSeated(second);
  await fromMenu(second, 'Add a player');
  await expect(second.locator('.device-players li')).toHaveText([/^Max/]);
});

test('a locked room has the way too, in French and by keyboard, and Join takes the code', async ({
  visit,
  server,
}) => {
  const { zoe, room, ...game } = await match(server);
  zoe.send({ type: 'set_access', locked: true });
  await zoe.until(() => zoe.room?.access.locked);
  const max = await game.max.open(await visit('about:blank'), '/');
  await fromMenu(max, 'Français');

  const second = await visit(room, { ...PHONE, locale: 'fr-FR' });
  await expect(second.locator('h1')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await second.keyboard.press(key);
  const code = await shownCode(second);
  await expectAccessible(second);

  await max.getByLabel('Code ou lien').fill(code);
  await max.keyboard.press('Enter');
  await expect(dialog(max)).toContainText('jamais un code qu’on vous envoie');
  await expect(max.getByLabel('Code de votre autre navigateur')).toBeFocused();
  await expectAccessible(max);
  await max.keyboard.press('Enter');
  await expect(second.locator('.qc-players')).toContainText(/Max\s*vous/);
  await expect(second.locator('.seat-question')).toBeHidden();
});

test('a lapsed code says so, and another can be had', async ({ visit, server }) => {
  const second = await visit((await match(server)).room);
  await second.route('**/api/pairings', (route) =>
    route.request().method() === 'GET'
      ? route.fulfill({ json: { state: 'lapsed' } })
      : route.continue(),
  );
  await button(second, 'I am Zoé').click();
  await expect(dialog(second)).toContainText('The code has lapsed.');
  await expect(second.locator('.pairing-code')).toBeHidden();
  await second.unrouteAll();
  await button(second, 'Get a new code').click();
  expect(await shownCode(second)).toMatch(/^\w{4}-\w{4}$/);
});

test('a spectator gives a name and dismisses the question, which the menu keeps', async ({
  visit,
  server,
}) => {
  const { zoe, max, room } = await match(server);
  await max.resign();
  const lea = await visit(room, PHONE);
  await question(lea).waitFor();
  await fromMenu(lea, 'Watch under my name');
  await nameField(lea).fill('Léa');
  await confirm(lea, 'Save');
  await zoe.until(() => zoe.room?.spectators[0]?.name === 'Léa');
  await expectAccessible(lea);
  await confirm(lea, 'Close');

  await button(lea, 'No, I am just watching').click();
  await expect(lea.locator('main')).toBeFocused();
  await lea.reload();
  await lea.locator('.qc-table').waitFor();
  await expect(question(lea)).toBeHidden();
  await fromMenu(lea, 'I am Max');
  await expect(lea.locator('.pairing-code')).toBeVisible();
});

test('a seat held by another player of this device needs no code', async ({ takeOver, server }) => {
  const tablet = await takeOver((await match(server)).max);
  await addPlayer(tablet, 'Tom');
  await button(tablet, 'I am Max').click();
  await button(tablet, 'Play as Max, who is on this device').click();
  await expectSeated(tablet);
  await fromMenu(tablet, 'Switch player');
  await expect(listedPlayers(tablet)).toHaveText(['Max', 'Tom']);
});
