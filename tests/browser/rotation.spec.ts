// Turning a tile in Quantum Cat: lift it, turn it, see the new reach, and confirm.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, cellsWith, endTurn, finish, piece, press, preview, prompt } from './play';
import { atCatsTurn, atMicesTurn } from './remote-games';

const walls = (page: Page) => cellsWith(page, /wall to the north/);

test('a preview plays nothing, and shows the reach that the rotation then gives', async ({
  takeOver,
  server,
}) => {
  const game = await atCatsTurn(server);
  const cat = await takeOver(game.zoe, PHONE);
  await expect(prompt(cat)).toContainText('Your turn');
  const before = await walls(cat);

  await button(cat, 'Rotate').tap();
  await button(cat, 'The centre tile').press('Enter');
  await expect(prompt(cat)).toContainText('bolted down');
  await button(cat, 'The north tile').tap();
  await button(cat, 'The north tile').tap();
  await expect.poll(() => walls(cat)).not.toEqual(before);
  await expectAccessible(cat);
  await button(cat, 'Cancel').tap();
  await expect.poll(() => walls(cat)).toEqual(before);

  await preview(cat, 'north', 'Anticlockwise');
  const [previewed, promised] = [await walls(cat), await cellsWith(cat, /would be in reach/)];
  await press(cat, 'Paw token 4');
  await expect(finish(cat)).toHaveText('End turn 3 points unused');
  expect([await walls(cat), await cellsWith(cat, /move here/)]).toEqual([previewed, promised]);
  expect(promised).not.toEqual([]);

  await endTurn(cat);
  const mice = await takeOver(game.max);
  await expect(mice.locator('[data-turned="n"]')).toBeVisible();
  await button(mice, 'Rotate').click();
  await button(mice, 'The north tile').click();
  // With a mouse, whose pointer stays on the button.
  const { x = 0, y = 0 } = (await button(mice, 'Clockwise').boundingBox()) ?? {};
  await mice.mouse.click(x + 20, y + 20);
  await expect(mice.locator('.tap-shield')).toHaveCount(0);
  await expect(prompt(mice)).toContainText('That would undo your opponent’s rotation.');
  await button(mice, 'Anticlockwise').dblclick();
  await press(mice, 'Confirm 2 points');
  await expect(finish(mice)).toHaveText('End turn 1 point unused');
});

test('the cat can walk first and rotate afterwards', async ({ takeOver, server }) => {
  const cat = await takeOver((await atCatsTurn(server)).zoe, PHONE);
  await expect(prompt(cat)).toContainText('Your turn');
  const goal = String((await cellsWith(cat, /with the 2/)).find((it) => /[d-f][4-6]/.test(it)));
  await cell(cat, goal).tap();
  await button(cat, 'Go there, then rotate a tile').tap();
  await press(cat, 'Paw token 4');
  await button(cat, 'The west tile').tap();
  await button(cat, 'Clockwise').tap();
  await press(cat, 'Confirm 1 point');
  await expect(finish(cat)).toHaveText('End turn 1 point unused');
  await expect(piece(cat, 'cat')).toHaveAttribute('data-at', goal);
});

test('the limit on undos is explained', async ({ takeOver, server }) => {
  const { max } = await atMicesTurn(server);
  const rotation = { type: 'rotate', tile: 'n', way: 'clockwise' };
  for (let undos = 0; undos < 30; undos++) await max.act(rotation, { type: 'undo' });
  await max.act(rotation);
  const mice = await takeOver(max);
  await button(mice, 'Undo').press('Enter');
  await expect(prompt(mice)).toContainText('all the undos that one turn allows');
  await expect(finish(mice)).toHaveText('End turn 2 points unused');
});
