// The daily puzzle in a real browser: one yard for all, one ranked game each, and no peeking.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { test } from './fixtures';
import { Remote } from './remote';
import { places, played, train } from './shunt-play';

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
  await page.getByRole('button', { name: /^Today’s yard.*Under way$/ }).click();
  await expect(page).toHaveURL(room);
  await page.goto(new URL(TODAY, room).href);
  await page.getByRole('link', { name: 'Resume my ranked game' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Resume my ranked game' }).click();
  await expect(page).toHaveURL(room);
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();

  await expect(page.getByText('You played 0 of the 100 actions that count.')).toBeVisible();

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

test('Shunt’s daily ends at its hundredth action, with a rank, a medal and the robot’s game', async ({
  visit,
  server,
}) => {
  const scout = await (await Remote.named(server, 'Scout')).create({
    game: 'shunt',
    options: { daily: true },
  });
  await scout.act({ type: 'finish' });
  const actions = (await scout.request('GET', 'leaderboard/shunt/robot')).replay.moves.map(
    ({ action }) => action,
  );
  const page = await visit(TODAY);
  await train(page);
  const room = page.url();
  await (await Remote.standingIn(page)).act(...actions.slice(0, 100));
  await expect(page.getByRole('heading', { name: 'the last action that counts' })).toBeVisible();
  await expect(page.getByText('1st of 2')).toBeVisible();
  await expect(page.locator('.sh-target [data-won="true"]')).toHaveCount(3);
  await expect(page.getByRole('button', { name: 'Copy my result' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Watch the robot’s game' }).click();
  await expect(page.getByText('A yard played by Robot')).toBeVisible();

  await page.goto(room);
  await page.getByRole('button', { name: 'Play on, unranked' }).click();
  await played(page, () => places(page).nth(1).click());
  await page.goto(server.origin);
  await expect(
    page.getByRole('button', { name: /^Today’s yard Shunt · 1 day in a row .* points · 1st of 2/ }),
  ).toBeVisible();
});
