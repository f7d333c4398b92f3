// What the table says while the server, or the opponent, is not there.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, piece, sitDown } from './play';
import { invitation, match, TIMED } from './remote-games';
import { badge, dialog, fromMenu } from './seating';
import { Wire } from './wire';

const catClock = (page: Page) => badge(page, 'cat').getByRole('timer');
const log = (page: Page) => page.locator('.chat-log p');

async function say(page: Page, words: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(words);
  await page.keyboard.press('Enter');
}

/** A headless browser shows every page, so this stands in for switching to another app. */
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a chat line sent in a cut arrives once, whether or not the first copy did', async ({
  visit,
  server,
}) => {
  const game = await match(server);
  const zoe = await visit('about:blank');
  const wire = await Wire.of(zoe);
  await game.zoe.handOver(zoe);
  const heard = () => game.max.chat.map((line) => ('text' in line ? line.text : line.phrase));
  await button(zoe, 'Chat').click();
  wire.hold();
  await say(zoe, 'Echo lost');
  await expect.poll(heard).toEqual(['Echo lost']);
  await wire.cut();
  await say(zoe, 'Still there?');
  await button(zoe, 'Oops!').click();
  await expect(log(zoe)).toHaveText([/not sent yet/, 'not sent yet Still there?', /Oops!/]);
  await expectAccessible(zoe);
  await button(zoe, 'Close').click();
  await wire.mend();

  await expect.poll(heard).toEqual(['Echo lost', 'Still there?', 'oops']);
  await button(zoe, 'Chat').click();
  await expect(log(zoe)).toHaveText(['Zoé · Echo lost', 'Zoé · Still there?', 'Zoé · Oops!']);
});

test('a refused chat line does not drop the move that waits behind it', async ({
  visit,
  server,
}) => {
  const game = await match(server);
  const zoe = await visit('about:blank');
  const wire = await Wire.of(zoe);
  await game.zoe.handOver(zoe);
  await button(zoe, 'Chat').click();
  wire.hold();
  await say(zoe, 'x'.repeat(301));
  await wire.cut();
  await cell(zoe, 'd6').click();
  await wire.mend();
  await expect(piece(zoe, 'cat')).toHaveAttribute('data-at', 'd6');
  await expect(zoe.getByRole('textbox', { name: 'Message' })).toHaveValue('x'.repeat(301));
});

test('the clock stands still while the server is out of reach', async ({ visit, server }) => {
  const game = await match(server, TIMED);
  const zoe = await visit('about:blank');
  await zoe.clock.install();
  const wire = await Wire.of(zoe);
  await game.zoe.handOver(zoe);
  await expect(catClock(zoe)).toHaveAttribute('data-running', 'true');
  await wire.cut();
  await expect(catClock(zoe)).toHaveAccessibleName(/when the connection was lost/);
  const atTheCut = await catClock(zoe).innerText();
  await zoe.clock.fastForward(90_000);
  await cell(zoe, 'a1').click();
  await expect(catClock(zoe)).toHaveText(atTheCut);
  await wire.mend();
  await expect(catClock(zoe)).toHaveAttribute('data-running', 'true');
});

test('a game waits for a host who has left the page to send the link', async ({
  visit,
  takeOver,
  server,
}) => {
  const zoe = await takeOver(await invitation(server, TIMED));
  await setHidden(zoe, true);
  const max = await visit(zoe.url(), PHONE);
  await sitDown(max, 'Max');
  await expect(max.locator('.offer p')).toHaveText(
    'Zoé has not seen the game yet. The clocks wait.',
  );
  await expect(badge(max, 'cat').locator('.presence')).toHaveText('not here yet');
  await expect(catClock(max)).toHaveAttribute('data-running', 'false');
  await expectAccessible(max);
  await setHidden(zoe, false);
  await expect(catClock(max)).toHaveAttribute('data-running', 'true');
  await expect(max.locator('.offer')).toBeHidden();
});

test('a rematch can be withdrawn or declined, and waits for one who asked and left', async ({
  takeOver,
  server,
}) => {
  const game = await match(server, TIMED);
  await game.zoe.resign();
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max, PHONE)];
  for (const [page, answer] of [
    [zoe, 'Withdraw'],
    [max, 'Decline'],
  ] as const) {
    await button(zoe, 'Rematch, sides swapped').click();
    await button(max, 'Accept the rematch').waitFor();
    await expectAccessible(page);
    await button(page, answer).click();
    for (const each of [zoe, max])
      await expect(each.getByText('No rematch for now.')).toBeVisible();
    await expect(button(max, 'Accept the rematch')).toBeHidden();
  }
  await button(zoe, 'Rematch, sides swapped').click();
  await button(max, 'Accept the rematch').waitFor();
  await zoe.close();
  await expect(badge(max, 'cat').locator('.presence')).toHaveText('reconnecting');
  await button(max, 'Accept the rematch').click();
  await expect(max.locator('.offer')).toContainText('Zoé has not seen the game yet.');
  await button(max, 'OK').click();
  await expect(max.getByRole('link', { name: 'Tablée' })).toBeVisible();
});

test('"Resign?" closes with its game, even one whose end was missed in a cut', async ({
  visit,
  server,
}) => {
  const game = await match(server);
  const zoe = await visit('about:blank');
  const wire = await Wire.of(zoe);
  await game.zoe.handOver(zoe);
  await fromMenu(zoe, 'Resign');
  await game.max.resign();
  await expect(zoe.getByRole('heading', { name: 'You win!' })).toBeFocused();
  await expect(dialog(zoe)).toBeHidden();
  await button(zoe, 'Rematch, sides swapped').click();
  game.max.send({ type: 'rematch' });
  await zoe.locator('[data-phase="hide"]').waitFor();

  await fromMenu(zoe, 'Resign');
  await wire.cut();
  const otherTab = await game.zoe.enter(game.room);
  await game.max.resign();
  for (const player of [otherTab, game.max]) player.send({ type: 'rematch' });
  await otherTab.until(() => otherTab.room?.game_number === 3);
  await expect(dialog(zoe)).toBeVisible();
  await wire.mend();
  await expect(dialog(zoe)).toBeHidden();
});

test('in a cut, a player on the clock is not told that their game is safe', async ({
  visit,
  server,
}) => {
  for (const [settings, notice] of [
    [TIMED, 'Your clock may be running'],
    [{}, 'Your game is safe'],
  ] as const) {
    const zoe = await visit('about:blank');
    const wire = await Wire.of(zoe);
    await (await match(server, settings)).zoe.handOver(zoe);
    await wire.cut();
    await expect(zoe.locator('.link-notice')).toContainText(notice);
  }
});

test.describe(() => {
  test.use({ provoked: /status of 40[13]/ });

  test('a proxy’s lapsed login asks to sign in again, however it answers', async ({
    visit,
    server,
  }) => {
    const zoe = await visit('about:blank', PHONE);
    const wire = await Wire.of(zoe);
    await (await match(server)).zoe.handOver(zoe);
    const signIn = button(zoe, /Sign in again$/);
    const page = { contentType: 'text/html', body: '<h1>Sign in</h1>' };
    for (const answer of [
      { status: 302, headers: { location: '/login' } },
      { ...page, status: 401 },
      page,
    ]) {
      await zoe.route('**/api/**', (route) => route.fulfill(answer));
      await wire.cut();
      await expect(signIn).toBeVisible();
      await expectAccessible(zoe);
      await zoe.unroute('**/api/**');
      await wire.mend();
      await expect(signIn).toBeHidden();
    }
  });
});
