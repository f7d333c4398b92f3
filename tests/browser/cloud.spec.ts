// The cat's cloud, the risk that it brings, and the pencil that replaces them.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import {
  button,
  cell,
  cellsWith,
  endTurn,
  hostAsCat,
  piece,
  press,
  preview,
  prompt,
  proposed,
  taps,
} from './play';
import { atCatsTurn, opponent } from './remote-games';

const CENTRE = ['d6', 'e6', 'f6', 'd5', 'e5', 'f5', 'd4', 'e4', 'f4'];
const cloud = (page: Page) => cellsWith(page, /the cloud/);
const pencilled = (page: Page) => cellsWith(page, /pencil mark/);

test('both sides see one cloud, which holds the cat and turns with its tile', async ({
  takeOver,
  server,
}) => {
  const game = await atCatsTurn(server);
  const [cat, mice] = [await takeOver(game.zoe), await takeOver(game.max, PHONE)];
  await expect.poll(() => cloud(mice)).toEqual(CENTRE);

  await cat
    .getByRole('button', { name: /with the 4/ })
    .first()
    .click();
  await proposed(cat).click();
  await expect(prompt(mice)).toContainText('Your turn');
  const spread = await cloud(mice);
  expect(spread.length).toBeGreaterThan(CENTRE.length);
  expect(spread).toContain(await piece(cat, 'cat').getAttribute('data-at'));
  await expect.poll(() => cloud(cat)).toEqual(spread);

  // Risk is drawn on the mice, and then on the chosen one's destinations.
  const signs = mice.locator('.qc-offers text');
  const atRisk = await cellsWith(mice, /(Mee|Kémorty|Golott|RatBien).*risk/);
  expect(atRisk).not.toEqual([]);
  await expect(signs).toHaveText(atRisk.map(() => '!'));
  await cell(mice, String(atRisk[0])).tap();
  await expect(prompt(mice)).toContainText(/the risk of being caught is \d+%/);
  await expect(signs.filter({ hasText: '1' })).not.toHaveCount(0);
  expect(await cellsWith(cat, / risk/)).toEqual([]);
  await expectAccessible(mice);
  await button(mice, 'Odds').tap();
  expect(await cellsWith(mice, / risk/)).toEqual([]);
  await button(mice, 'Legend').tap();
  await expect(mice.getByRole('dialog')).toContainText('Milton is in it');
  await expectAccessible(mice);
  await mice.keyboard.press('Escape');

  await preview(mice, 'north', 'Clockwise');
  const previewed = await cloud(mice);
  await press(mice, /^Confirm/);
  await expect.poll(() => cloud(cat)).toEqual(previewed);
});

test('with no cloud, the mice keep pencil marks that turn with their tile', async ({
  visit,
  takeOver,
  server,
}) => {
  const cat = await visit('/');
  const max = await opponent(server, await hostAsCat(cat, 'Zoé', false));
  await taps(cat, 'place').first().click();
  const mice = await takeOver(max, PHONE);
  await expect(prompt(cat)).toContainText('Your turn');
  await expect(button(cat, /^(Pencil|Odds)$/)).toHaveCount(0);
  expect(await cloud(mice)).toEqual([]);

  await button(mice, 'Pencil').tap();
  for (const name of ['a1', 'd9', 'a1']) await cell(mice, name).tap();
  await cell(mice, 'e5').press('Enter');
  expect(await pencilled(mice)).toEqual(['d9', 'e5']);
  await expectAccessible(mice);

  await preview(cat, 'north', 'Clockwise');
  await press(cat, 'Paw token 1');
  await endTurn(cat);
  await expect.poll(() => pencilled(mice)).toEqual(['f9', 'e5']);
  await cell(mice, 'e7').tap();
  await mice.reload();
  await expect.poll(() => pencilled(mice)).toEqual(['f9', 'e7', 'e5']);
  expect(await pencilled(cat)).toEqual([]);
});
