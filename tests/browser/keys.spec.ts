// Shortcuts take only the keys that are meant for them, and the focus always has a useful place.
import { expect, type Page } from '@playwright/test';
import { figure } from './boucles-play';
import { test } from './fixtures';
import { button, cell, sitDown } from './play';
import { atCatsTurn, DUEL, guest, invitation } from './remote-games';
import { confirm, dialog, fromMenu, resign } from './seating';
import { places, train } from './shunt-play';

const message = (page: Page) => page.getByRole('textbox', { name: 'Message' });

/** A key as some layout reports it: what it types, and where it lies. */
async function pressOnLayout(page: Page, key: string, code: string, windowsVirtualKeyCode = 0) {
  const keyboard = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await keyboard.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode });
  await keyboard.detach();
}

test('Shunt’s U keeps out of the chat, dialogs and other shortcuts, on any layout', async ({
  visit,
  server,
}) => {
  const page = await visit('/play/shunt');
  await train(page);
  await guest(server, page.url());
  const uncouple = page.locator('[aria-keyshortcuts="U"]');
  const expectUncoupling = (on: boolean) =>
    expect(uncouple).toHaveAttribute('aria-pressed', String(on));
  await button(page, 'Chat').click();
  await message(page).pressSequentially('thank you');
  await expect(message(page)).toHaveValue('thank you');
  await expectUncoupling(false);
  await button(page, 'Rules').click();
  await page.keyboard.press('u');
  await confirm(page, 'Close');
  await expectUncoupling(false);
  await places(page).nth(1).focus();
  await page.keyboard.press('Alt+u');
  await expectUncoupling(false);

  await pressOnLayout(page, 'г', 'KeyU');
  await expectUncoupling(true);
  // Dvorak has its G where the U usually lies, and its U on the F.
  await pressOnLayout(page, 'g', 'KeyU');
  await expectUncoupling(true);
  await pressOnLayout(page, 'u', 'KeyF');
  await expectUncoupling(false);
  await page.keyboard.press('Shift+U');
  await expectUncoupling(true);
});

test('Boucles’ R turns a piece on a Cyrillic layout', async ({ visit }) => {
  const page = await visit('/play/boucles?board=classic');
  await cell(page, 'b5').focus();
  await pressOnLayout(page, 'к', 'KeyR');
  await expect(figure(page, 'changed')).toHaveText('1');
});

test('Escape goes to one thing: the input method, chat, dialog, menu or game', async ({
  takeOver,
  server,
}) => {
  const zoe = await takeOver((await atCatsTurn(server)).zoe);
  await cell(zoe, 'e5').press('Control+ArrowUp');
  await expect(cell(zoe, 'e5')).toBeFocused();
  await button(zoe, 'Rotate').click();
  await button(zoe, 'Chat').click();
  await message(zoe).focus();
  await pressOnLayout(zoe, 'Escape', 'Escape', 229);
  await expect(message(zoe)).toBeVisible();
  await zoe.keyboard.press('Escape');
  await expect(message(zoe)).toBeHidden();
  for (const [opener, opened] of [
    ['Rules', 'dialog'],
    ['Menu', '.menu-items'],
  ]) {
    await button(zoe, opener).click();
    await zoe.locator(opened).waitFor();
    await zoe.keyboard.press('Escape');
    await expect(zoe.locator(opened)).toBeHidden();
  }
  await expect(button(zoe, 'Cancel')).toBeVisible();
  await zoe.keyboard.press('Escape');
  await expect(button(zoe, 'Rotate')).toBeVisible();
});

test('the focus goes to the board or the result when its control goes away', async ({
  takeOver,
  server,
}) => {
  const game = await atCatsTurn(server);
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max)];
  const onBoard = (page: Page) => expect(page.locator('[data-cell]:focus')).toBeAttached();
  await button(zoe, 'Rotate').press('Enter');
  await zoe.keyboard.press('Tab');
  await expect(button(zoe, 'The north-west tile')).toBeFocused();
  for (const _ of ['lift', 'turn']) await zoe.keyboard.press('Enter');
  await button(zoe, 'Paw token 4').press('Enter');
  await onBoard(zoe);
  await fromMenu(zoe, 'Offer a draw');
  await button(max, 'Decline').press('Enter');
  await onBoard(max);

  await button(max, 'Chat').click();
  await message(max).focus();
  await resign(zoe);
  await expect(zoe.getByRole('heading', { name: 'Max wins' })).toBeFocused();
  await button(zoe, 'Rematch, sides swapped').press('Enter');
  await button(max, 'Accept the rematch').waitFor();
  await expect(message(max)).toBeFocused();
  await button(max, 'Accept the rematch').press('Enter');
  for (const page of [zoe, max])
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('the result takes the focus in every other game too', async ({ visit, takeOver, server }) => {
  const result = (page: Page) => expect(page.locator('[class*="-ending"] h2')).toBeFocused();
  const gold = await takeOver(await invitation(server, DUEL));
  const pink = await visit(gold.url());
  await button(gold, 'Leave my seat').press('Enter');
  await expect(gold.getByRole('heading', { level: 1 })).toBeFocused();
  await button(gold, 'Sit down: Gold').click();
  await sitDown(pink, 'Pink');
  await pink.locator('.bc-table').waitFor();
  await resign(pink);
  for (const page of [gold, pink]) await result(page);

  await gold.goto(`${server.origin}/play/boucles?board=classic`);
  await cell(gold, 'a1').waitFor();
  await fromMenu(gold, 'Give up');
  await confirm(gold, 'Give up');
  await result(gold);

  await pink.goto(`${server.origin}/play/shunt`);
  await button(pink, 'Finish').click();
  await dialog(pink).getByRole('button', { name: 'Finish' }).press('Enter');
  await result(pink);
});
