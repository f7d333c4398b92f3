// The cat's cloud, the cells in danger, and the pencil that replaces them.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import {
  button,
  cell,
  cellsWith,
  hostAsCat,
  pickToken,
  piece,
  press,
  prompt,
  receipted,
  taps,
} from './play';
import { atCatsTurn, opponent } from './remote-games';
import { setUp } from './remote-maze';

const CENTRE = ['d6', 'e6', 'f6', 'd5', 'e5', 'f5', 'd4', 'e4', 'f4'];
const NORTH_CLOCKWISE = 'Turn the north tile clockwise';
const cloud = (page: Page) => cellsWith(page, /in the cloud/);
const pencilled = (page: Page) => cellsWith(page, /pencil mark/);

async function previewNorthTile(page: Page) {
  await button(page, 'Rotate').click();
  await button(page, NORTH_CLOCKWISE).hover();
  await expect(prompt(page)).toContainText('Turn the north tile clockwise?');
}

test('both sides see one cloud, which holds the cat and turns with its tile', async ({
  takeOver,
  server,
}) => {
  const game = await atCatsTurn(server);
  const [cat, mice] = [await takeOver(game.zoe), await takeOver(game.max, PHONE)];
  await expect.poll(() => cloud(mice)).toEqual(CENTRE);

  await pickToken(cat);
  await taps(cat, 'move').first().click();
  await receipted(cat);
  await press(cat, 'End turn');
  await expect(prompt(mice)).toContainText('Your turn');
  const spread = await cloud(mice);
  expect(spread.length).toBeGreaterThan(CENTRE.length);
  expect(spread).toContain(await piece(cat, 'cat').getAttribute('data-at'));
  expect(await cloud(cat)).toEqual(spread);
  await expect(mice.locator('.qc-cloud [data-at]')).toHaveCount(spread.length);
  await expect(mice.locator('.qc-legend')).toContainText('Milton may be here');

  expect(await cellsWith(mice, / risk/)).toEqual([]);
  await button(mice, 'Danger').tap();
  await expect.poll(() => cellsWith(mice, / risk/)).toEqual(expect.arrayContaining(spread));
  expect(await cellsWith(cat, / risk/)).toEqual([]);
  await expectAccessible(mice);
  await button(mice, 'Danger').tap();
  expect(await cellsWith(mice, / risk/)).toEqual([]);

  await previewNorthTile(mice);
  const previewed = await cloud(mice);
  await press(mice, NORTH_CLOCKWISE);
  await expect.poll(() => cloud(cat)).toEqual(previewed);
});

test('with no cloud, the mice keep pencil marks that turn with their tile', async ({
  visit,
  takeOver,
  server,
}) => {
  const cat = await visit('/');
  const max = await opponent(server, await hostAsCat(cat, 'Zoé', false));
  await Promise.all([button(cat, 'Quick set-up').click(), setUp(max)]);
  const mice = await takeOver(max, PHONE);
  await expect(prompt(cat)).toContainText('Your turn');
  await expect(button(cat, /^(Pencil|Danger)$/)).toHaveCount(0);
  expect(await cloud(mice)).toEqual([]);

  await button(mice, 'Pencil').tap();
  for (const name of ['a1', 'd9', 'a1']) await cell(mice, name).tap();
  await cell(mice, 'e5').press('Enter');
  expect(await pencilled(mice)).toEqual(['d9', 'e5']);
  await expectAccessible(mice);

  await pickToken(cat);
  await previewNorthTile(cat);
  await press(cat, NORTH_CLOCKWISE);
  await press(cat, 'End turn');
  await expect.poll(() => pencilled(mice)).toEqual(['f9', 'e5']);
  await cell(mice, 'e7').tap();
  await mice.reload();
  await expect.poll(() => pencilled(mice)).toEqual(['f9', 'e7', 'e5']);
  expect(await pencilled(cat)).toEqual([]);
});
