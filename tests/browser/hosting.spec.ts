// A host's powers, and what a room offers once its game is over.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, sitDown } from './play';
import { match } from './remote-games';
import { badge, confirm, dialog, fromMenu, host, resign } from './seating';

async function mazeNumber(page: Page): Promise<string> {
  await button(page, 'Log').click();
  const number = await page.getByText(/^Maze \d+$/).innerText();
  await confirm(page, 'Close');
  return number;
}

test('before play, the host changes the game and the clock, frees a seat and seats a bot', async ({
  visit,
}) => {
  const zoe = await visit('/', PHONE);
  await button(zoe, 'Create a private room').click();
  await button(zoe, 'Create the room').waitFor();
  await expectAccessible(zoe);
  await confirm(zoe, 'Close');
  const max = await visit(await host(zoe, 'Zoé'));
  await button(zoe, 'Leave my seat').click();
  await max.getByLabel('Your name').fill('Max');
  await expectAccessible(max);
  await button(max, 'Sit down: The cat').click();
  await expect(button(max, 'Leave my seat')).toBeVisible();
  await expect(max.getByRole('button', { name: /robot|Change the game/ })).toHaveCount(0);
  await expectAccessible(zoe);
  await button(zoe, 'Free this seat').click();
  await expect(max.locator('.spectators')).toContainText('Max (you)');

  await button(zoe, 'Change the game or options').click();
  await zoe.getByRole('radio', { name: 'Boucles' }).check();
  await zoe.getByRole('radio', { name: '3 days a turn' }).check();
  await expectAccessible(zoe);
  await confirm(zoe, 'Save');
  await expect(max.locator('.game-box')).toContainText(/Boucles.*3 days a turn/);

  await button(zoe, 'Seat a robot').last().click();
  await confirm(zoe, 'Hard');
  await expect(max.locator('.seats')).toContainText('Robot (hard)');
  await sitDown(max, 'Max');
  await expect(badge(zoe, 'first').getByRole('timer')).toHaveText(/^(3d 0h|2d 23h)$/);
});

test('those who are removed, locked out or not to watch are told so kindly', async ({
  visit,
  takeOver,
  server,
}) => {
  const { room, ...game } = await match(server);
  const zoe = await takeOver(game.zoe);
  const watcher = await visit(room);
  await fromMenu(zoe, 'Who may come in');
  await zoe.getByRole('button', { name: /^Remove / }).click();
  await expectAccessible(zoe);
  await confirm(zoe, 'Remove');
  await expect(watcher.getByText('go on without you')).toBeVisible();
  await expect(zoe.getByLabel('Lock the room')).toBeChecked();

  const late = await visit(room);
  await expect(late.getByRole('heading', { level: 1 })).toHaveText('The door is closed');
  await expectAccessible(late);
  await zoe.getByLabel('Lock the room').uncheck();
  // A switch moves before the server has answered.
  await game.max.until(() => !game.max.room?.access.locked);
  await button(late, 'Try again').click();
  await late.locator('.qc-table').waitFor();
  await zoe.getByLabel('Allow spectators').uncheck();
  await expect(late.getByRole('heading', { level: 1 })).toHaveText('A private game');
});

test('a draw is declined then agreed, and rematches keep the score, the maze or neither', async ({
  takeOver,
  server,
}) => {
  const game = await match(server, { options: {} });
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max, PHONE)];
  const board = await max.locator('.qc-board').boundingBox();
  const maze = await mazeNumber(max);
  await fromMenu(zoe, 'Offer a draw');
  await button(max, 'Decline').waitFor();
  expect(await max.locator('.qc-board').boundingBox()).toEqual(board);
  await expect(button(max, 'Rules')).toBeInViewport({ ratio: 1 });
  await expectAccessible(max);
  await button(max, 'Decline').click();
  await expect(zoe.getByText('No draw: play on.')).toBeVisible();
  await fromMenu(max, 'Offer a draw');
  await button(zoe, 'Accept').click();
  await expect(max.locator('.qc-ending')).toContainText('agreed to a draw');

  await button(zoe, 'Other ways to play again').click();
  await confirm(zoe, 'Rematch in the same maze');
  await expect(max.getByText('Zoé wants a rematch in the same maze.')).toBeVisible();
  await button(max, 'Accept the rematch').click();
  await expect(badge(max, 'cat').getByLabel('Games won: 0')).toBeVisible();
  expect(await mazeNumber(max)).toBe(maze);
  await resign(zoe);
  await expect(max.locator('.running-score')).toHaveText('Max 1 – 0 Zoé (1 drawn)');

  await button(max, 'Other ways to play again').click();
  await confirm(max, 'Move to Boucles');
  await expect(zoe.getByText('Max suggests Boucles.')).toBeVisible();
  await button(zoe, 'Accept the rematch').click();
  await expect(
    zoe.locator('.bc-scores li', { hasText: 'Max' }).getByLabel('Games won: 1'),
  ).toBeVisible();
  await fromMenu(zoe, 'Replays');
  await expect(dialog(zoe).getByRole('link')).toHaveText(['Game 2', 'Game 1']);
  await expect(dialog(zoe).getByRole('link').last()).toHaveAttribute(
    'href',
    `${game.room}/games/1`,
  );
});
