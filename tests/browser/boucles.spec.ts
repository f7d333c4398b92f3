// Boucles in a real browser: the solitaire by mouse and keyboard, and a whole duel.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import {
  ending,
  expectLoops,
  figure,
  followHint,
  hostDuel,
  line,
  promised,
  scores,
  tap,
  turn,
} from './boucles-play';
import { PHONE, test } from './fixtures';
import { button, cell, press, sitDown } from './play';
import { Remote } from './remote';
import { fromPuzzles } from './seating';

const CLASSIC = 'play/boucles?board=classic';
const CLASSIC_LOOPS = [93, 33, 13, 2, 1, 1, 1];

async function expectOnScreen(page: Page, ...selectors: string[]) {
  for (const selector of selectors)
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
}

/** Of the classic board's published solution. */
async function playAllButTheLastTurn(page: Page) {
  await tap(page, 'e1', 'b5');
  await turn(page, 'e1');
  await expectLoops(page, [134, 6, 2, 1, 1]);
  await cell(page, 'f3').dragTo(cell(page, 'd5'));
  await turn(page, 'f3');
  await turn(page, 'd5');
  await expectLoops(page, [141, 2, 1]);
  await tap(page, 'f2', 'b3');
  await expectLoops(page, [113, 31]);
}

/** Turns each piece on offer in turn, until one may be placed. */
async function tryAnotherPlacement(page: Page) {
  for (const offered of (await page.locator('.bc-offered').all()).reverse()) {
    for (let taps = 0; taps < 4; taps++) {
      await offered.click();
      if (await button(page, 'Place').isEnabled()) return;
      await expect(line(page)).toContainText('The ends may only be joined');
    }
  }
}

test('the published solution solves the classic board, on a phone', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await fromPuzzles(page, 'The classic board');
  await expectLoops(page, CLASSIC_LOOPS);
  await expectOnScreen(page, '.bc-tally', '.bc-board', '.bc-tools');

  await playAllButTheLastTurn(page);
  await turn(page, 'e3');

  await expect(ending(page)).toContainText('Solved with 7 changed cells.');
  await expect(ending(page)).not.toContainText('hint');
  await expect(ending(page)).toContainText('Par is 6.');
  await expect(figure(page, 'par')).toHaveText('6');
  await press(page, 'Best solution');
  await expect(page.getByRole('button', { name: /, changed,/ })).toHaveCount(6);

  const solved = page.url();
  await page.getByRole('link', { name: 'A random board' }).click();
  await expect(figure(page, 'changed')).toHaveText('0');
  expect(page.url()).not.toBe(solved);
});

test('hints lead to a solution, and the result says that they were used', async ({ visit }) => {
  const page = await visit(CLASSIC);
  await playAllButTheLastTurn(page);
  let hints = 0;
  do {
    await followHint(page);
    expect(++hints).toBeLessThan(40);
  } while ((await figure(page, 'loops').innerText()) !== '1');
  await expect(ending(page)).toContainText(new RegExp(` ${hints} hints? used`));
});

test('the keyboard alone swaps, turns, undoes and picks out a loop', async ({ visit }) => {
  const page = await visit(CLASSIC);
  await cell(page, 'a6').focus();
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'r'])
    await page.keyboard.press(key);
  await expect(figure(page, 'changed')).toHaveText('3');
  await expect(cell(page, 'a6')).toHaveAccessibleName(/^a6, changed, piece 1,/);
  await button(page, 'Undo').press('Enter');
  await expect(figure(page, 'changed')).toHaveText('2');
  await button(page, 'Reset').press('Enter');
  await expectLoops(page, CLASSIC_LOOPS);
  await button(page, /, 13 segments$/).focus();
  await expect(page.locator('.bc-tile [data-picked="true"]')).toHaveCount(13);
});

test('moves made before their receipts are all played, in order', async ({ visit }) => {
  const page = await visit(CLASSIC);
  await expectLoops(page, CLASSIC_LOOPS);
  // Within one task, so that no receipt can come between the taps.
  await page.evaluate(async () => {
    for (const name of ['e1', 'b5', 'e1', 'e1']) {
      document.querySelector<HTMLElement>(`[data-cell="${name}"]`)?.click();
      for (let tick = 0; tick < 5; tick++) await Promise.resolve();
    }
  });
  await expectLoops(page, [134, 6, 2, 1, 1]);
});

test.describe('a written board', () => {
  test.use({ provoked: /status of 4\d\d/ });

  test('is refused by name, then played once mended, and shared by link', async ({ visit }) => {
    const page = await visit('/');
    const pieces = Array.from({ length: 36 }, (_, index) => `${35 - index}.1`);
    await fromPuzzles(page, 'Your own board');
    const field = page.getByLabel('the 36 pieces');
    await field.fill(pieces.filter((piece) => piece !== '17.1').join(' '));
    await button(page, 'Play this board').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('(17)');
    await field.fill(pieces.join(',\n'));
    await button(page, 'Play this board').click();

    await button(page, 'Share').click();
    const link = page.getByLabel('Link to this board');
    await expect(link).toHaveValue(/play\/boucles\?board=35\.1/);
    const { pathname, search } = new URL(await link.inputValue());
    const friend = await visit(pathname + search);
    await expect(cell(friend, 'a6')).toHaveAccessibleName(/^a6, piece 35,/);
    await expect(friend).toHaveURL(/\/r\/\w{12}$/);
    expect(friend.url()).not.toBe(page.url());

    await friend.goto(new URL('/', friend.url()).href);
    await fromPuzzles(friend, 'Your own board');
    await friend.getByLabel('the 36 pieces').fill(`Try this: ${await link.inputValue()}`);
    await expect(cell(friend, 'a6')).toHaveAccessibleName(/^a6, piece 35,/);
  });

  test('is laid out by tapping, shows its par, and is recognised if it is today’s', async ({
    visit,
    server,
  }) => {
    const page = await visit('/', PHONE);
    await fromPuzzles(page, 'Your own board');
    const verdict = page.locator('.bc-own-par');
    await expect(verdict).toContainText('Par is 6.');
    await expectAccessible(page);
    for (const name of ['b5', 'e1', 'c3', 'c3']) await cell(page, name).click();
    await expect(page.getByLabel('the 36 pieces')).toHaveValue(
      / 6\.0 34\.0 .* 20\.1 .* 7\.0 35\.0$/,
    );
    await expect(verdict).toContainText(/loops\. /);
    const [, par] = /(\d+)\.$/.exec(await verdict.innerText());
    await button(page, 'Play this board').click();
    await expect(page.locator('[data-figure="par"] dd')).toHaveText(par);

    const other = await (await Remote.named(server, 'Max')).create({
      game: 'boucles',
      options: { daily: true },
    });
    await other.until(() => other.state);
    await page.goto(`${server.origin}/play/boucles?board=${other.state.view.start}`);
    await expect(page.getByText('That board is today’s puzzle.')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Play today’s puzzle' })).toBeVisible();
  });
});

test('a whole duel scores what its ghosts promise, and the last piece closes the thread', async ({
  visit,
}) => {
  const gold = await visit('/', PHONE);
  const pink = await visit(await hostDuel(gold, 'Gold'));
  await sitDown(pink, 'Pink');
  await expect(line(gold)).toContainText('Your turn');
  await expectOnScreen(gold, '.bc-scores', '.bc-board', '.bc-offer', '.bc-queue');

  let expected = [0, 0];
  for (let move = 0, closing = false; !closing; move++) {
    const page = move % 2 ? pink : gold;
    await expect(line(page)).toContainText('Your turn');
    expect(await scores(page)).toEqual(expected);
    if (move < 4) await tryAnotherPlacement(page);
    closing = (await line(page).innerText()).includes('close the thread');
    const gains = await promised(page);
    expected = expected.map((score, seat) => score + (gains[seat] ?? 0));
    await press(page, 'Place');
  }

  const [first = 0, second = 0] = expected;
  const [winner, loser] = first > second ? [gold, pink] : [pink, gold];
  await expect(ending(winner)).toContainText('You win!');
  await expect(ending(loser)).toContainText(
    `The thread is closed. ${Math.max(first, second)} to ${Math.min(first, second)}.`,
  );
});
