// Turning a tile in Quantum Cat: two taps, a preview, and Undo up to its limit.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import {
  button,
  cellsWith,
  hostAsCat,
  pickToken,
  press,
  prompt,
  quickSetUp,
  receipted,
  sitDown,
} from './play';

const NORTH = 'Turn the north tile anticlockwise';

test('two taps turn a tile, and a finger that slides off only previews it', async ({ visit }) => {
  const [cat, mice] = [await visit('/', PHONE), await visit('/', PHONE)];
  const walls = () => cellsWith(cat, /wall to the north/);
  await mice.goto(await hostAsCat(cat, 'Zoé'));
  await sitDown(mice, 'Max');
  await quickSetUp(cat, mice);
  await pickToken(cat);
  const before = await walls();

  await button(cat, 'Rotate').tap();
  await expect(button(cat, /^Turn the/)).toHaveCount(16);
  await expectAccessible(cat);
  const { x = 0, y = 0 } = (await button(cat, NORTH).boundingBox()) ?? {};
  const screen = await cat.context().newCDPSession(cat);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 20, y: y + 40 });
  await expect(prompt(cat)).toContainText(`${NORTH}?`);
  await touch('touchMove', { x: x + 120, y: y + 40 });
  await touch('touchEnd');
  const previewed = await walls();
  expect(previewed).not.toEqual(before);
  await button(cat, 'Cancel').tap();
  await expect.poll(walls).toEqual(before);
  await expect(cat.locator('.qc-points')).toHaveText('4 points');

  await button(cat, 'Rotate').tap();
  await button(cat, NORTH).tap();
  await expect(cat.locator('.qc-points')).toHaveText('3 points');
  expect(await walls()).toEqual(previewed);

  await press(cat, 'End turn');
  await expect(prompt(mice)).toContainText('Your turn');
  await button(mice, 'Rotate').tap();
  await button(mice, 'Turn the north tile clockwise').press('Enter');
  await expect(prompt(mice)).toContainText('That would undo your opponent’s rotation.');
  await expect(mice.locator('.qc-points')).toHaveText('3 points');
});

test('the limit on undos is explained', async ({ visit }) => {
  const [cat, mice] = [await visit('/'), await visit('/')];
  await mice.goto(await hostAsCat(cat, 'Zoé'));
  await sitDown(mice, 'Max');
  await quickSetUp(cat, mice);
  await pickToken(cat);
  for (let undos = 0; undos <= 30; undos++) {
    for (const name of ['Rotate', NORTH, 'Undo']) {
      await button(cat, name).press('Enter');
      await receipted(cat);
    }
  }
  await expect(prompt(cat)).toContainText('all the undos that one turn allows');
  await expect(cat.locator('.qc-points')).toHaveText('3 points');
});
