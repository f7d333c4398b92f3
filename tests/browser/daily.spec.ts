// The daily puzzle in a real browser: one yard for all, one ranked game each, and no peeking.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { test } from './fixtures';
import { train } from './shunt-play';

const TODAY = '/play/shunt?daily=true';

test('the same yard is dealt in UTC−12 and UTC+14', async ({ visit }) => {
  const seen = [];
  for (const timezoneId of ['Etc/GMT+12', 'Etc/GMT-14']) {
    const page = await visit(TODAY, { timezoneId });
    const wagons = await train(page);
    const queue = await page.locator('.sh-arrivals li').allTextContents();
    await page.getByRole('button', { name: 'Ranked', exact: true }).click();
    const date = await page.getByRole('dialog').getByRole('heading').innerText();
    seen.push({ wagons: [...wagons, ...queue], date });
  }
  expect(seen[0]?.wagons).toHaveLength(9);
  expect(seen[1]).toEqual(seen[0]);
});

test('a ranked game is offered until it ends, and the next is practice', async ({ visit }) => {
  const page = await visit(TODAY);
  await train(page);
  const room = page.url();
  await page.getByRole('link', { name: 'Tablée' }).click();
  await page.getByRole('button', { name: 'Today’s yard' }).click();
  await page.getByRole('link', { name: 'Resume my ranked game' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Resume my ranked game' }).click();
  await expect(page).toHaveURL(room);
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();

  // As on plain HTTP, which has no clipboard API.
  await page.evaluate('delete Navigator.prototype.clipboard');
  await page.getByRole('button', { name: 'Copy my result' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.getByLabel('List me as').press('ControlOrMeta+v');
  await expect(page.getByLabel('List me as')).toHaveValue(
    /0 points · 1st of 1.*\/daily\/shunt\?day=[\d-]+$/,
  );

  await page.getByRole('button', { name: 'Play again, unranked' }).click();
  await expect(page.getByRole('button', { name: 'Practice' })).toBeVisible();

  await page.goto(new URL('/daily/shunt', room).href);
  await expect(page.getByRole('table')).toContainText('(you)');
  await expect(page.getByRole('link', { name: 'Resume my ranked game' })).toBeHidden();
  await expectAccessible(page);
});

test('a visitor to a game of today is offered the puzzle instead', async ({ visit }) => {
  const player = await visit(TODAY);
  const dealt = await train(player);
  const visitor = await visit(player.url());
  await expect(visitor.getByRole('link', { name: 'Play today’s' })).toHaveCount(1);
  await expectAccessible(visitor);
  await visitor.getByRole('link', { name: 'Play today’s Shunt' }).click();
  expect(await train(visitor)).toEqual(dealt);
  expect(visitor.url()).not.toBe(player.url());
});
