import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, pickToken, piece, press, prompt, receipted, taps } from './play';
import { fromMore, goHome, resign, rows } from './seating';

async function expectCurtain(page: Page, player: number) {
  await expect(button(page, `I am Player ${player}`)).toBeVisible();
  await expect(page.locator('.qc-table')).toHaveCount(0);
}

async function expectMiceView(page: Page) {
  await button(page, 'I am Player 2').click();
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
  await expectCurtain(page, 1);
  await expectAccessible(page);
  await button(page, 'I am Player 1').click();
  await taps(page, 'place').first().click();
  await receipted(page);
  await expect(piece(page, 'cat')).toBeVisible();

  await page.reload();
  await expectCurtain(page, 1);
  await button(page, 'I am Player 1').click();
  await pickToken(page);
  await button(page, 'End turn').click();
  await expectCurtain(page, 2);
  expect(secrets()).not.toEqual([]);

  frames = [];
  await expectMiceView(page);
  await page.reload();
  await expectMiceView(page);
  await goHome(page);
  await expect(rows(page, 'My games')).toContainText('Two on one device');
  await page.goBack();
  await expectMiceView(page);
  await button(page, 'End turn').click();
  await expectCurtain(page, 1);
  expect(secrets()).toEqual([]);

  await button(page, 'I am Player 1').click();
  await expect(piece(page, 'cat')).toBeVisible();
  await resign(page);
  await expect(page.locator('.qc-ending')).toContainText('Player 1 resigned');
  await button(page, 'Rematch, sides swapped').click();
  await expectCurtain(page, 2);
});

test('a duel passes from one seat to the other with no curtain', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await fromMore(page, 'Boucles', 'Two on one device');
  const mover = page.locator('.bc-scores [aria-current="true"]');
  for (const player of [1, 2]) {
    await expect(mover).toContainText(`Player ${player}you`);
    await press(page, 'Place');
  }
  await expect(mover).toContainText('Player 1you');
});
