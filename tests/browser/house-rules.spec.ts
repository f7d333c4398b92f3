// Handicaps, Kitten and the workshop.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { approach, button, cellsWith, endTurn, myTurn, piece, sitDown } from './play';
import { match } from './remote-games';
import { box, confirm, dialog } from './seating';

test.use({ provoked: /status of 400/ });

const fault = (page: Page) => page.locator('.qc-fault');
const cheeses = (page: Page) => page.locator('[data-piece^="cheese"]');

test('a handicap is told in plain words, stays with its person, and is shown to the guest', async ({
  visit,
}) => {
  const host = await visit('/', PHONE);
  await button(host, 'Create a private room').click();
  const slider = host.getByRole('slider');
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', 'My friend: 1 step of help');
  await expect(dialog(host)).toContainText('The mice need 8 cheeses, not 9.');
  await host.getByLabel('The mice', { exact: true }).check();
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', 'My friend: 2 steps of help');
  await expect(dialog(host)).toContainText('There are 3 mice, not 4.');
  await expectAccessible(host);
  await button(host, 'Create the room').click();
  await expect(host.locator('.own-rules')).toContainText('The cat has 2 steps of help.');

  const guest = await visit(host.url(), PHONE);
  await expect(guest.locator('.invitation .own-rules')).toContainText(
    'The cat plays with 2, 3 and 4, not 1, 2 and 4.',
  );
  await expectAccessible(guest);
  await sitDown(guest, 'Max');
  await guest.locator('.qc-table').waitFor();
  await button(guest, 'Rules').click();
  await expect(dialog(guest)).toContainText('The cat starts with 2, 3 and 4.');
  await expect(dialog(guest)).toContainText('3 mice on corner tiles');
  await host.goto(new URL('/', host.url()).href);
  await expect(host.locator('a .row-text').first()).toContainText('Handicap');
});

test('after two wins in a row, the rematch proposes a step', async ({ takeOver, server }) => {
  const { zoe, max } = await match(server, { options: { setup: 'instant' } });
  await max.resign();
  for (const player of [zoe, max]) player.send({ type: 'rematch' });
  await max.until(() => max.state?.game_number === 2);
  await max.resign();
  const page = await takeOver(zoe, PHONE);
  await button(page, 'Rematch, with a step of help for Max').click();
  await max.until(() => max.room?.rematch?.step);
  max.send({ type: 'rematch' });
  await expect(page.locator('.qc-news')).toContainText('all 8 cheeses');
  expect(max.room?.you.seat).toBe('mice');
});

test('Kitten is played to the end, with no rotations or powers on the table', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await box(page, 'Quantum Cat').getByRole('button', { name: 'and more' }).click();
  await button(page, /^Kitten/).click();
  await myTurn(page);
  await expect(cheeses(page)).toHaveCount(5);
  await expect(page.locator('.qc-tray button')).toHaveText(['Undo', /Pass/]);
  await button(page, 'Coach').click();
  await button(page, 'Rules').click();
  await expect(dialog(page)).toContainText('The cat is shown every 2 rounds');
  await expect(dialog(page)).not.toContainText(/Turning a tile|powers/);
  await confirm(page, 'Close');
  while (await myTurn(page)) {
    await approach(page, await cellsWith(page, /cheese/), 'wall');
    if (await page.locator('.qc-prompt.mine').isVisible()) await endTurn(page);
  }
  await expect(piece(page, 'cat')).toBeVisible();
  await button(page, 'Log').click();
  await expect(dialog(page)).toContainText('There are 3 mice, not 4.');
});

test('the workshop refuses by name, keeps what was made, tests it, and shares it', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  await box(page, 'Quantum Cat').getByRole('button', { name: 'and more' }).click();
  await page.getByRole('link', { name: /^The workshop/ }).click();
  const name = '<b>Chez</b> Zoé';
  await page.getByLabel('Name of these rules').fill(name);
  await page.getByRole('combobox', { name: 'Cheeses' }).selectOption('4');
  for (const paws of [5, 6]) await button(page, `Paw token ${paws}`).click();
  await expect(fault(page)).toHaveText('The cat needs from 1 to 4 tokens.');
  await button(page, 'Paw token 5').click();

  await button(page, 'Tile 3').click();
  await button(page, 'Clear this tile').click();
  const edges = [
    '2, column 2, to the north',
    '2, column 2, to the west',
    '3, column 2, to the north',
    '2, column 3, to the west',
  ];
  for (const edge of edges) await button(page, `Row ${edge}: open`).click();
  await expect(fault(page)).toContainText('Tile 3 shuts the cat out');
  await page.reload();
  await expect(fault(page)).toContainText('Tile 3 shuts the cat out');
  await expectAccessible(page);
  await button(page, 'Tile 3').click();
  for (const kind of ['wall', 'hole', 'barrier'])
    await button(page, `Row ${edges[0]}: ${kind}`).press('Enter');
  await expect(fault(page)).toBeEmpty();

  for (const easy of await page.getByLabel('Easy').all()) await easy.check();
  await button(page, 'Test the balance').click();
  await expect(page.getByText(/Games played: \d+\. The cat won \d+/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Mice', exact: true }).selectOption('2');
  await expect(page.getByText('Games played')).toBeHidden();

  const link = await page.getByLabel('Link to these rules').inputValue();
  const friend = await visit(link.slice(0, -9), PHONE);
  await expect(fault(friend)).toContainText('That link is damaged');
  await friend.goto(`${link}.`);
  await expect(friend.locator('.own-rules')).toContainText('The tiles are home-made.');
  await button(friend, 'Play the computer').click();
  await expect(friend.locator('.qc-larder')).toHaveText('0/4');

  await page.goto(new URL('/', link).href);
  await button(page, 'Create a private room').click();
  await page.getByText('More options').click();
  await page.getByLabel(name).check();
  await button(page, 'Create the room').click();
  await expect(page.locator('.own-rules h2')).toHaveText(name);
});
