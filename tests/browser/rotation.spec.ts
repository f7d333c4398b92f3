// Turning a tile in Quantum Cat: two taps, a preview, and Undo up to its limit.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cellsWith, pickToken, press, prompt, receipted } from './play';
import { atCatsTurn } from './remote-games';

const NORTH = 'Turn the north tile anticlockwise';

test('two taps turn a tile, and a finger that slides off only previews it', async ({
  takeOver,
  server,
}) => {
  const game = await atCatsTurn(server);
  const cat = await takeOver(game.zoe, PHONE);
  const walls = () => cellsWith(cat, /wall to the north/);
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
  const mice = await takeOver(game.max, PHONE);
  await expect(prompt(mice)).toContainText('Your turn');
  await button(mice, 'Rotate').tap();
  await button(mice, 'Turn the north tile clockwise').press('Enter');
  await expect(prompt(mice)).toContainText('That would undo your opponent’s rotation.');
  await expect(mice.locator('.qc-points')).toHaveText('3 points');
});

/** Runs in the page, where it takes a fraction of the time. */
async function pickAndUndo(times: number) {
  const press = async (name: string) => {
    const live = '[data-pending="false"] button[aria-disabled="false"]';
    const find = () =>
      [...document.querySelectorAll<HTMLElement>(live)].find(
        (it) => (it.ariaLabel ?? it.textContent)?.trim() === name,
      );
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
    find()?.click();
  };
  for (let done = 0; done < times; done++) {
    await press('Paw token 1');
    await press('Undo');
  }
}

test('the limit on undos is explained', async ({ takeOver, server }) => {
  const cat = await takeOver((await atCatsTurn(server)).zoe);
  await cat.evaluate(pickAndUndo, 30);
  await pickToken(cat);
  for (const name of ['Rotate', NORTH, 'Undo']) {
    await button(cat, name).press('Enter');
    await receipted(cat);
  }
  await expect(prompt(cat)).toContainText('all the undos that one turn allows');
  await expect(cat.locator('.qc-points')).toHaveText('3 points');
});
