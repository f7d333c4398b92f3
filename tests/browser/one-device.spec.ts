// Two people who share one device.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, finish, piece, press, prompt, proposed, receipted, taps } from './play';
import { fromMore, goHome, resign, rows } from './seating';
import { Wire } from './wire';

async function expectCurtain(page: Page, player: string) {
  await expect(button(page, `I am ${player}`)).toBeVisible();
  await expect(page.locator('.qc-table')).toHaveCount(0);
}

async function expectMiceView(page: Page) {
  await button(page, 'I am Max').click();
  await expect(page.locator('[data-phase="mice_turn"]')).toBeVisible();
  await expect(prompt(page)).toContainText('Your turn');
  await expect(piece(page, 'cat')).toHaveCount(0);
}

test('a curtain falls between turns, and the mice never get the cat’s view', async ({ visit }) => {
  const page = await visit('/', PHONE);
  let frames: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  const secrets = () => frames.filter((frame) => /"cat":"[a-i]\d"/.test(frame));
  await fromMore(page, 'Quantum Cat', 'Two on one device');
  await page.getByLabel('The cat', { exact: true }).fill('Max');
  await page.getByLabel('The mice', { exact: true }).fill(' Zoé ');
  await button(page, 'Swap sides').click();
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expectCurtain(page, 'Zoé');
  await expectAccessible(page);
  await button(page, 'I am Zoé').click();
  await taps(page, 'place').first().click();
  await receipted(page);
  await expect(piece(page, 'cat')).toBeVisible();

  await page.reload();
  await expectCurtain(page, 'Zoé');
  await button(page, 'I am Zoé').click();
  await finish(page).click();
  await proposed(page).click();
  await expectCurtain(page, 'Max');
  expect(secrets()).not.toEqual([]);

  frames = [];
  await expectMiceView(page);
  await page.reload();
  await expectMiceView(page);
  await goHome(page);
  await expect(rows(page, 'My games')).toContainText('Two on one device');
  await page.goBack();
  await expectMiceView(page);
  await finish(page).click();
  await expectCurtain(page, 'Zoé');
  expect(secrets()).toEqual([]);

  await button(page, 'I am Zoé').click();
  await expect(piece(page, 'cat')).toBeVisible();
  await resign(page);
  await expect(page.locator('.qc-ending')).toContainText(/Max wins.*Zoé resigned/);
  await button(page, 'Rematch, sides swapped').click();
  await expectCurtain(page, 'Max');
});

test('the curtain falls at the tap, and the mice are then shown the cat’s turn', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  const wire = await Wire.of(page);
  await fromMore(page, 'Quantum Cat', 'Two on one device');
  await button(page, 'Play').click();
  await button(page, 'I am Player 1').click();
  await taps(page, 'place').first().click();
  await finish(page).click();
  await proposed(page).click();
  await button(page, 'I am Player 2').click();
  await finish(page).click();
  await button(page, 'I am Player 1').click();
  await page
    .getByRole('button', { name: /with the 2/ })
    .first()
    .click();
  await wire.cut();
  await proposed(page).click();
  await expect(button(page, 'Saving the turn…')).toBeDisabled();
  await expect(page.locator('.qc-table')).toHaveCount(0);

  await wire.mend();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const flip = page.locator('[data-flash]').waitFor({ state: 'attached' });
  await button(page, 'I am Player 2').click();
  await flip;
  await expect(prompt(page)).toContainText('Your turn');
  await expect(piece(page, 'cat')).toHaveCount(0);
});

test('a duel passes from one seat to the other with no curtain', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await fromMore(page, 'Boucles', 'Two on one device');
  await button(page, 'Play').click();
  const mover = page.locator('.bc-scores [aria-current="true"]');
  for (const player of [1, 2]) {
    await expect(mover).toContainText(`Player ${player}you`);
    await press(page, 'Place');
  }
  await expect(mover).toContainText('Player 1you');
});
