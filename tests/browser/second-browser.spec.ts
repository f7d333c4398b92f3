// Private links, and the list of a player's devices.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import {
  addPlayer,
  closeUsedLink,
  expectSeated,
  listedPlayers,
  myGames,
  nameField,
  playAs,
  privateLink,
  typeCode,
  unlinked,
} from './devices';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { Remote } from './remote';
import { invitation, match } from './remote-games';
import { confirm, dialog, fromMenu } from './seating';

test.use({ provoked: /status of 4(01|03|04|10)|ERR_FAILED/ });

const question = (page: Page) => page.getByRole('region', { name: 'Is one of these seats yours?' });
const listed = (page: Page) => page.locator('.devices .row-text');

test('a second browser reaches its seat by the code that the first one shows', async ({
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
  await expect(dialog(second)).toContainText('Where you already play');
  await expectAccessible(second);

  await privateLink(max);
  await expectAccessible(max);
  await typeCode(second, 'AAAA-AAAA-AAAA');
  await expect(dialog(second)).toContainText('That link or code is wrong');
  await button(second, 'Use another link').click();
  await typeCode(second, ` ${(await max.locator('dialog .room-code').innerText()).toLowerCase()}`);
  await playAs(second, 'Max');
  await expect(dialog(max)).toContainText('lets nobody else in');

  await expectSeated(second);
  await expect(second.locator('.qc-players')).toContainText(/Max\s*you/);
  await expect(zoe.locator('.spectators')).toBeHidden();
  await fromMenu(second, 'Add a player');
  await expect(second.locator('.device-players li')).toHaveText([/^Max/]);
  await second.evaluate(() => localStorage.clear());
  await second.reload();
  await expectSeated(second);
});

test('a link works once, and neither a preview nor its own maker uses it up', async ({
  visit,
  takeOver,
  server,
}) => {
  const host = await invitation(server);
  const zoe = await takeOver(host, PHONE);
  const link = await privateLink(zoe);
  const preview = await visit(link);
  await button(preview, 'Play as Zoé').waitFor();
  expect(preview.url()).not.toContain('#');
  await zoe.goto(link);
  await expect(dialog(zoe)).toContainText('Zoé is on this device already');
  await playAs(zoe, 'Zoé');
  await fromMenu(zoe, 'Add a player');
  await expect(listedPlayers(zoe)).toHaveText(['Zoé']);

  const max = await (await Remote.named(server, 'Max')).open(
    await visit('about:blank'),
    `${link}.`,
  );
  await expect(dialog(max)).toContainText('Max stays here too');
  await expectAccessible(max);
  await playAs(max, 'Zoé');
  await expect(myGames(max)).toHaveAttribute('href', host.url);

  await button(preview, 'Play as Zoé').click();
  await expect(dialog(preview)).toContainText('has been used');
  expect(await preview.evaluate(() => Object.keys(localStorage).join())).not.toContain('players');
});

test('a device whose answer is lost is linked all the same', async ({
  visit,
  takeOver,
  server,
}) => {
  const tablet = await visit(await privateLink(await takeOver(await invitation(server))));
  await button(tablet, 'Play as Zoé').waitFor();
  await tablet.route('**/api/links', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(tablet, 'Play as Zoé').click();
  await expect(dialog(tablet)).toContainText('not answering');
  await tablet.reload();
  await expect(myGames(tablet)).toHaveCount(1);
});

test('Settings lists devices and unused links, and removes any of them', async ({
  visit,
  takeOver,
  server,
}) => {
  const zoe = await takeOver(await invitation(server));
  const userAgent = 'Mozilla/5.0 (Android 14; Mobile; rv:132.0) Gecko/132.0 Firefox/132.0';
  const phone = await visit(await privateLink(zoe), { ...PHONE, userAgent });
  await playAs(phone, 'Zoé');
  const unused = await privateLink(phone);
  await closeUsedLink(zoe);
  await fromMenu(zoe, 'Settings');
  await expect(listed(zoe)).toHaveText([
    /This device/,
    /Firefox, Android Last seen now/,
    /Unused private link Lapses within 24 h/,
  ]);
  await expectAccessible(zoe);

  await button(zoe, 'Remove Firefox, Android').click();
  await confirm(zoe, 'Remove');
  await expect(listed(zoe)).toHaveText([/This device/]);
  await expect(unlinked(phone)).toBeVisible();
  await phone.goto(unused);
  await expect(dialog(phone)).toContainText('has been revoked');
});

test('a locked room has the way too, in French and by keyboard', async ({ visit, server }) => {
  const { zoe, room, ...game } = await match(server);
  zoe.send({ type: 'set_access', locked: true });
  await zoe.until(() => zoe.room?.access.locked);
  const link = await privateLink(await game.max.open(await visit('about:blank'), '/'));

  const second = await visit(room, { ...PHONE, locale: 'fr-FR' });
  await expect(second.locator('h1')).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await second.keyboard.press(key);
  await second.getByLabel('Son code, ou le lien').fill(link);
  await second.keyboard.press('Enter');
  await expect(button(second, 'Jouer comme Max')).toBeFocused();
  await expectAccessible(second);
  await second.keyboard.press('Enter');
  await expect(second.locator('.qc-players')).toContainText(/Max\s*vous/);
  await expect(second.locator('.seat-question')).toBeHidden();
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
  await expect(dialog(lea)).toContainText('Where you already play');
});

test('a seat held by another player of this device needs no link', async ({ takeOver, server }) => {
  const tablet = await takeOver((await match(server)).max);
  await addPlayer(tablet, 'Tom');
  await button(tablet, 'I am Max').click();
  await playAs(tablet, 'Max');
  await expectSeated(tablet);
  await fromMenu(tablet, 'Switch player');
  await expect(listedPlayers(tablet)).toHaveText(['Max', 'Tom']);
});
