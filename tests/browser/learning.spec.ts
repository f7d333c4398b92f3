// What teaches: the guided games, the ladder, the target, the review and the rules panels.
import { expect, type Page } from '@playwright/test';
import type { KeyTurn, Review } from '../../client/src/generated/protocol';
import { expectAccessible } from './accessible';
import { figure, followHint, line, tap, turn } from './boucles-play';
import { PHONE, test } from './fixtures';
import { button, endTurn, myTurn, playComputer, prompt, proposed, receipted, taps } from './play';
import { Remote } from './remote';
import { atCatsTurn } from './remote-games';
import { spareAMouse, walkTowards } from './remote-maze';
import { confirm, dialog, fromMenu, fromMore, fromPuzzles, goHome, rows } from './seating';

const tip = (page: Page) => page.locator('.qc-tip');

async function tipsOfThisTurn(page: Page): Promise<string[]> {
  await myTurn(page);
  const told: string[] = [];
  while (await tip(page).isVisible()) {
    told.push(await tip(page).innerText());
    await expect(page.locator('.qc-tray')).toBeInViewport({ ratio: 1 });
    await button(page, 'Got it').tap();
  }
  return told;
}

test('the coach gives each tip once on a phone, until it is turned off', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await fromMore(page, 'Quantum Cat', 'Learn to play A guided');
  await expect(tip(page)).toContainText('You are the mice!');
  await expectAccessible(page);
  const told: string[] = [];
  for (let round = 1; round <= 3; round++) {
    told.push(...(await tipsOfThisTurn(page)));
    await page.reload();
    expect(await tipsOfThisTurn(page)).toEqual([]);
    if (round === 3) break;
    await endTurn(page);
    await expect(page.locator('.qc-news')).toContainText(`Round ${round + 1}.`);
  }
  expect(told).toEqual([...new Set(told)]);
  expect(told.join()).toMatch(/You are the mice.*little arches.*Rotate turns a tile/s);

  await button(page, 'Coach').tap();
  await page.reload();
  await expect(button(page, 'Coach')).toHaveAttribute('aria-pressed', 'false');
  await button(page, 'Coach').tap();
  await expect(tip(page)).toBeVisible();
});

test('the cat has a guided game, and a second one does not take the coach from it', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  await fromMore(page, 'Quantum Cat', 'Learn to play the cat');
  await expect(tip(page)).toContainText('You are Milton');
  const first = page.url();
  await goHome(page);
  await fromMore(page, 'Quantum Cat', 'Learn to play A guided');
  await expect(tip(page)).toContainText('You are the mice!');

  await page.goto(first);
  await taps(page, 'place').first().tap();
  await expect(tip(page)).toContainText('Tap a paw');
  await page
    .getByRole('button', { name: /with the 2/ })
    .first()
    .tap();
  await expect(tip(page)).toContainText('confirm a token');
  await proposed(page).tap();
  await expect(page.locator('.qc-news')).toContainText('The mice');
  expect((await tipsOfThisTurn(page)).join()).toContain('The mice must come to the cheese');
});

test('the ladder leads from two lessons to boards of a known par, and follows its player', async ({
  visit,
  server,
}) => {
  const page = await visit('/', PHONE);
  await fromPuzzles(page, 'Turning lesson');
  await expect(line(page)).toContainText('Tap it twice');
  await expect(figure(page, 'loops')).toHaveText('2');
  expect(await page.locator('.bc-tile:not([data-look="faded"])').count()).toBeLessThan(7);
  await expect(button(page, 'Hint')).toBeHidden();
  await expectAccessible(page);
  await turn(page, 'f5');
  await page.getByRole('link', { name: 'Next: Swapping lesson' }).tap();
  await expect(line(page)).toContainText('a swap can join loops');
  await tap(page, 'c6', 'd6');
  await page.getByRole('link', { name: 'Next: Par 1' }).tap();
  await expect(line(page)).toContainText('Join every loop');
  await expect(figure(page, 'par')).toHaveText('1');
  // Given up, and then solved at a second try.
  await fromMenu(page, 'Give up');
  await confirm(page, 'Give up');
  await page.getByRole('link', { name: 'This board again' }).tap();
  await expect(line(page)).toContainText('Join every loop');
  await expect(figure(page, 'par')).toHaveText('1');
  const reported = page.waitForResponse('**/api/me/ladders/boucles');
  await followHint(page);
  await reported;
  await page.getByRole('link', { name: 'Next: Par 2' }).tap();
  await expect(figure(page, 'par')).toHaveText('2');
  const underWay = page.url();

  const { code } = await (await Remote.standingIn(page)).request('POST', 'me/devices', {});
  const linked = await visit(`/#link=${code}`, PHONE);
  await dialog(linked).locator('.button.primary').click();
  await expect(dialog(linked)).toBeHidden();
  await page.evaluate(() => localStorage.clear());
  await page.goto(server.origin);
  for (const browser of [linked, page]) {
    await expect(rows(browser, 'My games').first()).toContainText('Par 2');
    await button(browser, 'Puzzles').click();
    await expect(dialog(browser).getByRole('img')).toHaveText(['★', '★', '✓']);
    await expectAccessible(browser);
    await button(browser, 'Par 2').tap();
    await expect(browser).toHaveURL(underWay);
  }
});

test('the ladder that a browser kept by itself moves to the server', async ({ visit, server }) => {
  const zoe = await Remote.named(server, 'Zoé');
  const page = await zoe.open(await visit('about:blank'), '/settings');
  await page.evaluate(() => {
    const { token } = JSON.parse(localStorage['tablee.player']);
    localStorage[`tablee.of.${token}.boucles-ladder`] =
      '{"version":1,"turn":"star","par3":"solved"}';
  });
  await page.goto(server.origin);
  await expect
    .poll(() => zoe.request('POST', 'me/ladders/boucles', {}))
    .toEqual({ rungs: { turn: 'star', par3: 'solved' } });
});

test('a hint in the ranked game is asked about first, and the badge then says so', async ({
  visit,
}) => {
  const page = await visit('/play/boucles?daily=true', PHONE);
  const badge = page.locator('.daily-badge');
  await expect(badge).toHaveText('Ranked');
  await button(page, 'Share').tap();
  await expect(page.getByLabel('Link to this board')).toHaveValue(
    /boucles\?daily=\d{4}-\d\d-\d\d$/,
  );
  await page.keyboard.press('Escape');
  await button(page, 'Hint').tap();
  await confirm(page, 'Cancel');
  await expect(badge).toHaveText('Ranked');
  await button(page, 'Hint').tap();
  await confirm(page, 'Take the hint');
  await expect(line(page)).toContainText('Where to look');
  await expect(badge).toHaveText('Practice');
});

test('Shunt’s daily shows its next medal, and afterwards the race with the robot', async ({
  visit,
}) => {
  const page = await visit('/play/shunt?daily=true', PHONE);
  await expect(page.locator('.sh-score')).toContainText(/Bronze at [\d,]+/);
  await button(page, 'Finish').tap();
  await confirm(page, 'Finish');
  await expect(page.locator('.sh-target li')).toHaveText([/Bronze/, /Silver/, /Gold/]);
  await expect(page.locator('.sh-race .bot')).toHaveAttribute('points', / 100,0$/);
  await expectAccessible(page);
  await button(page, 'Copy my result').tap();
  await expect(page.locator('textarea')).toHaveValue(/\n🚂⬜{10}\n.*\n.*daily\/shunt\?day=/u);
});

test('the review opens on the turn that cost most, and the board, the text and a retry agree', async ({
  takeOver,
  server,
}) => {
  const { zoe, max } = await atCatsTurn(server, { options: { maze: 12, setup: 'instant' } });
  const lure = async () => {
    while (await max.myTurn()) await walkTowards(max, String(zoe.scene.view.cat));
  };
  const lured = lure();
  for (let spared = 0; spared < 2; spared++) await spareAMouse(zoe);
  await zoe.myTurn();
  await zoe.resign();
  await lured;
  const { turns }: Review = await zoe.request('GET', `rooms/${zoe.room?.room}/games/1/review`);
  const own = turns.filter(({ seat }) => seat === 'cat').sort((a, b) => b.cost - a.cost);
  const heading = ({ round, cost }: KeyTurn) =>
    `Round ${round}: −${cost.toLocaleString('en', { style: 'percent' })} to win.`;
  const [worst, other] = own as [KeyTurn, KeyTurn];

  const page = await takeOver(zoe, PHONE);
  await page.getByRole('link', { name: 'Review' }).tap();
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText(`${heading(worst)} A mouse was in reach`);
  await expect(button(page, 'Try it again from here')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, 'Better turn').tap();
  await expect(page.locator('.qc-news')).toContainText('It caught a mouse!');

  const place = own.filter(({ step }) => step < other.step).length;
  const dot = await page.locator('.chance-graph i').nth(place).boundingBox();
  await page.touchscreen.tap(Number(dot?.x) + 6, Number(dot?.y) + 6);
  await expect(review).toContainText(heading(other));
  const retry = page.waitForRequest(/retries$/);
  await button(page, 'Try it again from here').tap();
  expect((await retry).postDataJSON().step).toBe(other.step);
  await expect(prompt(page)).toContainText('Your turn');
});

const PANELS: [string, string, (page: Page) => Promise<unknown>][] = [
  ['Quantum Cat', 'citroncocojeu.com', (page) => playComputer(page, 'Quantum Cat')],
  ['the duel', 'Bernard Girette', (page) => playComputer(page, 'Boucles')],
  ['the solitaire', 'Bernard Girette', (page) => fromPuzzles(page, 'Turning lesson')],
  ['Shunt', 'its author’s', (page) => page.getByRole('button', { name: 'Today’s yard' }).click()],
];

test('each game’s rules open over the table, pictured and credited', async ({ visit }) => {
  const page = await visit('/', PHONE);
  for (const [game, credit, start] of PANELS) {
    await test.step(game, async () => {
      await start(page);
      await receipted(page);
      await button(page, 'Rules').click();
      const panel = page.getByRole('dialog');
      await expect(panel).toContainText(credit);
      await expect(panel).toContainText('Our ruling');
      await expect(panel.locator('.rulebook-picture svg').first()).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Rules')).toBeFocused();
      await goHome(page);
    });
  }
});
