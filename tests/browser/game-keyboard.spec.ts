// The two-player games by keyboard alone, from the home page on. The solo games have their own.
import { expect, type Locator, type Page } from '@playwright/test';
import { ending, line } from './boucles-play';
import { test } from './fixtures';
import { button, cell, myTurn, prompt, receipted, taps } from './play';
import { Remote } from './remote';
import { idleToTheEnd } from './remote-maze';
import { box } from './seating';

async function tabTo(page: Page, target: Locator) {
  // A handle, since looking for the target by its role after each press is slow.
  const element = await target.elementHandle();
  for (let presses = 0; !(await element?.evaluate((it) => it.matches(':focus'))); presses++) {
    if (presses === 50) throw new Error(`Tab does not reach ${target}`);
    await page.keyboard.press('Tab');
  }
}

async function use(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
  await receipted(page);
}

/** Tabs to the maze, and takes the arrows to the cell. */
async function choose(page: Page, target: Locator): Promise<string> {
  const cursor = page.locator('[data-cell][tabindex="0"]');
  await tabTo(page, cursor);
  const from = String(await cursor.getAttribute('data-cell'));
  const to = String(await target.getAttribute('data-cell'));
  for (const [axis, keys] of [
    ['ArrowLeft', 'ArrowRight'],
    ['ArrowDown', 'ArrowUp'],
  ].entries()) {
    const distance = to.charCodeAt(axis) - from.charCodeAt(axis);
    for (let step = 0; step < Math.abs(distance); step++)
      await page.keyboard.press(String(keys[distance > 0 ? 1 : 0]));
  }
  await page.keyboard.press('Enter');
  await receipted(page);
  return to;
}

const computer = (page: Page, title: string) =>
  box(page, title).getByRole('button', { name: 'Play the computer' });

test('the keyboard alone plays the mice, resigns, and plays the cat', async ({ visit }) => {
  const page = await visit('/');
  await tabTo(page, button(page, 'Learn, and more'));
  await page.keyboard.press('Enter');
  await use(page, page.getByRole('button', { name: /^Learn to play A/ }));
  await choose(page, taps(page, 'select').first());
  const stop = await choose(page, page.getByRole('button', { name: /move here, 1 point/ }).first());
  await expect(page.locator('.qc-table > [aria-live]')).toContainText(`to ${stop}.`);
  await use(page, button(page, 'Rotate'));
  await use(page, button(page, 'The north tile'));
  await use(page, page.locator('.qc-arrow[aria-disabled="false"]').first());
  await use(page, button(page, 'Confirm 1 point'));
  await use(page, button(page, 'End turn 1 point unused'));
  await myTurn(page);

  await use(page, button(page, 'Menu'));
  await use(page, button(page, 'Resign'));
  await use(page, page.getByRole('dialog').last().getByRole('button', { name: 'Resign' }));
  await use(page, button(page, 'Rematch, sides swapped'));
  await expect(prompt(page)).toContainText('Hide Milton');
  await choose(page, cell(page, 'd4'));
  const lair = await choose(page, page.getByRole('button', { name: /with the 2/ }).first());
  await use(page, button(page, 'Paw token 2: Go'));
  await expect(page.getByRole('img', { name: 'Paw token 2, face down' })).toBeVisible();
  await button(page, 'Log').press('Enter');
  await expect(page.getByRole('dialog')).toContainText(`from d4 to ${lair}.`);
  await page.keyboard.press('Escape');

  await idleToTheEnd(await Remote.standingIn(page));
  await expect(page.locator('.qc-ending')).toContainText('Milton was on');
});

test('the keyboard alone plays a duel to its end', async ({ visit }) => {
  const page = await visit('/');
  await tabTo(page, box(page, 'Boucles').getByRole('button', { name: 'Duel' }));
  await page.keyboard.press('Enter');
  await use(page, computer(page, 'Boucles'));
  await expect(line(page)).toContainText('Your turn');
  // Some ways of laying a piece join the ends too soon, and may not be placed.
  for (const offered of (await page.locator('.bc-offered').all()).flatMap((it) =>
    Array(4).fill(it),
  )) {
    await use(page, offered);
    await expect(offered).toHaveAttribute('aria-pressed', 'true');
    if (await button(page, 'Place').isEnabled()) break;
  }
  do {
    await use(page, button(page, 'Place'));
    await page.locator('.bc-prompt.mine, .bc-ending').waitFor();
  } while (await line(page).isVisible());
  await expect(ending(page)).toContainText('The thread is closed.');
});
