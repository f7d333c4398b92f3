// Friends who play again: what waits on the home page, their record, challenges and blocking.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { match, SLOW } from './remote-games';
import { confirm, goHome, resign, rows } from './seating';
import type { Server } from './server';

const waiting = (page: Page) => rows(page, 'Waiting for you');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const comeBack = (page: Page) => setHidden(page, false);

/** Zoé, as the cat, has lost to Max. */
async function opponents(server: Server) {
  const game = await match(server, SLOW);
  await game.zoe.resign();
  for (const player of [game.zoe, game.max]) player.leave();
  return game;
}

async function challenge(from: Page, to: Page) {
  await button(from, 'Play again').click();
  await expect(heading(from)).toHaveText(/^Waiting for/);
  await comeBack(to);
  await expect(waiting(to)).toHaveText([/challenges you/]);
}

test('one tap challenges with the last settings and the sides swapped, and one accepts', async ({
  visit,
  server,
}) => {
  const game = await opponents(server);
  const zoe = await game.zoe.open(await visit('about:blank', PHONE), '/');
  const max = await game.max.open(await visit('about:blank', PHONE), '/');
  await expect(rows(zoe, 'Opponents')).toHaveText([/Max You won 0, lost 1/]);
  await expect(rows(max, 'Opponents')).toHaveText([/Zoé You won 1, lost 0/]);

  await challenge(zoe, max);
  const room = zoe.url();
  await expect(zoe.locator('.seat')).toHaveText([/The cat.*Kept for Max/, /The mice.*Zoé/]);
  await expect(waiting(max)).toContainText('3 days a turn');
  for (const page of [zoe, max]) await expectAccessible(page);

  await goHome(zoe);
  await expect(rows(zoe, 'My games').first()).toHaveText(/with Max.*Challenge sent/);
  await button(zoe, 'Play again').click();
  await expect(zoe).toHaveURL(room);

  const stranger = await visit(room);
  await expect(heading(stranger)).toHaveText('Waiting for Max');
  await expect(stranger.locator('.invitation button')).toHaveCount(0);

  // It came after his page opened, and so had no room for its buttons.
  await max.reload();
  await button(max, 'Accept').click();
  await expect(zoe.locator('.qc-players [data-side="cat"]')).toContainText('Max');
  await expect(max).toHaveTitle(/^Your turn/);
});

test.describe(() => {
  test.use({ provoked: /status of 4\d\d|WebSocket connection/ });

  test('a challenge is withdrawn, declined or blocked, and the other player is told', async ({
    visit,
    server,
  }) => {
    const game = await opponents(server);
    const zoe = await game.zoe.open(await visit('about:blank'), '/');
    const max = await game.max.open(await visit('about:blank'), '/');
    const withdraw = async () => {
      await button(zoe, 'Withdraw the challenge').click();
      await expect(rows(zoe, 'My games')).toHaveText([/Lost/]);
    };

    await challenge(zoe, max);
    await waiting(max).getByRole('link').click();
    await expect(heading(max)).toHaveText('Zoé challenges you');
    await expectAccessible(max);
    await withdraw();
    await expect(max.locator('main')).toContainText('That challenge has been withdrawn.');
    await goHome(max);

    await challenge(zoe, max);
    await withdraw();
    await button(max, 'Accept').click();
    await expect(max.locator('.toast')).toContainText('That challenge has been withdrawn.');
    await expect(waiting(max)).toHaveCount(0);

    await challenge(zoe, max);
    await button(max, 'Decline').click();
    await expect(waiting(max)).toHaveCount(0);
    await expect(zoe.locator('.invitation')).toContainText('Max has declined.');
    await expect(button(zoe, 'Seat a robot')).toBeVisible();
    await goHome(zoe);
    await expect(rows(zoe, 'My games').filter({ hasText: 'Declined' })).toHaveCount(1);

    await challenge(zoe, max);
    await waiting(max).getByRole('button', { name: 'Block' }).click();
    await confirm(max, 'Block');
    await expect(waiting(max)).toHaveCount(0);
    await expect(zoe.locator('.invitation')).toContainText('Max has declined.');
    await goHome(zoe);
    await button(zoe, 'Play again').click();
    await expect(zoe.locator('.toast')).toContainText('not taking your challenges');

    await button(max, 'Unblock').click();
    await expect(button(max, 'Play again')).toBeVisible();
    await challenge(zoe, max);
  });
});

test('a rematch request and unread chat wait on the home page until they are dealt with', async ({
  takeOver,
  server,
}) => {
  const game = await match(server);
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max)];
  await goHome(max);
  await button(zoe, 'Chat').click();
  await button(zoe, 'Hello!').click();
  await zoe.locator('.chat-log .own').waitFor();
  await comeBack(max);
  await expect(waiting(max)).toHaveText([/with Zoé.*New message/]);

  await waiting(max).getByRole('link').click();
  await button(max, 'Chat, 1 unread').click();
  await expect(max.locator('.chat-log')).toContainText('Hello!');
  await goHome(max);
  await expect(rows(max, 'My games')).toHaveText([/Their turn/]);

  // A line that reaches an open chat in a hidden tab has not been read.
  await max.goto(game.room);
  await button(max, 'Chat').click();
  await setHidden(max, true);
  await button(zoe, 'Oops!').click();
  await expect(max.locator('.chat-log')).toContainText('Oops!');
  await goHome(max);
  await expect(waiting(max)).toHaveText([/New message/]);

  await resign(zoe);
  await button(zoe, 'Rematch, sides swapped').click();
  await zoe.getByText('Waiting for your opponent').waitFor();
  await goHome(zoe);
  await expect(rows(zoe, 'My games')).toHaveText([/Rematch asked/]);
  await comeBack(max);
  await expect(waiting(max)).toHaveText([/New message.*Wants a rematch/]);
});

test('My games names each puzzle, and pages past fifty with a friend’s game first', async ({
  visit,
  server,
}) => {
  const friend = (await match(server)).max;
  const create = (game: string, options = {}) => friend.request('POST', 'rooms', { game, options });
  const board = Array.from({ length: 36 }, (_, piece) => `${piece}.1`).join(' ');
  await create('boucles', { board });
  for (const _ of ['ranked', 'practice']) await create('shunt', { daily: true });
  for (let count = 0; count < 50; count++) await create('shunt');

  const max = await friend.open(await visit('about:blank'), '/');
  const games = rows(max, 'My games');
  await expect(games).toHaveText([/with Zoé/, /Free play/, /Free play/, /Free play/]);
  for (const count of [50, 54]) {
    await button(max, 'Show more').click();
    await expect(games).toHaveCount(count);
  }
  await expect(button(max, 'Show more')).toHaveCount(0);
  for (const kind of ['Ranked daily', 'Daily practice', 'Shared board'])
    await expect(games.filter({ hasText: kind })).toHaveCount(1);

  await create('shunt');
  await comeBack(max);
  await expect(games).toHaveCount(55);
});
