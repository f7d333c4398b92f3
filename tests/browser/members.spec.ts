// Who is who in a room: namesakes, those who have left, and seats that change hands.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, sitDown } from './play';
import { confirm, dialog, fromMenu, goHome, host, startGame } from './seating';

test('a spectator never reads like the player whose name they took', async ({ visit }) => {
  const [zoe, max, other] = [await visit('/', PHONE), await visit('/'), await visit('/')];
  const room = await startGame(zoe, max);
  await host(other, 'Max');
  await other.goto(room);
  await button(zoe, 'Chat').click();
  for (const [index, page] of [max, other].entries()) {
    await button(page, /^Chat/).click();
    await button(page, 'Hello!').click();
    await expect(zoe.locator('.chat-log .speaker')).toHaveCount(index + 1);
  }
  const lines = ['Max · Hello!', 'spectator #3 Max · Hello!'];
  await expect(zoe.locator('.chat-log p')).toHaveText(lines);
  await expect(zoe.locator('.spectators .tag')).toHaveText('#3 Max');
  await expectAccessible(zoe);
  await other.close();
  await expect(max.locator('.spectators')).toBeHidden();
  await expect(max.locator('.chat-log p')).toHaveText(lines);
});

test('the host removes a spectator who has left, who then cannot come back', async ({ visit }) => {
  const [zoe, max, watcher] = [await visit('/'), await visit('/'), await visit('/')];
  const room = await startGame(zoe, max);
  await host(watcher, 'Léa');
  await watcher.goto(room);
  await expect(zoe.locator('.spectators')).toContainText('Léa');
  await goHome(watcher);
  await fromMenu(zoe, 'Who may come in');
  await expect(dialog(zoe).getByRole('listitem')).toContainText('has left, and can come back');
  await expectAccessible(zoe);
  await button(zoe, 'Remove Léa').click();
  await confirm(zoe, 'Remove');
  await expect(dialog(zoe).getByRole('listitem')).toHaveCount(0);
  await expect(dialog(zoe).locator(':focus')).toBeAttached();
  await watcher.goto(room);
  await expect(watcher.getByText('go on without you')).toBeVisible();
});

test('the invite outlasts a seat, a freed seat is explained, and stale questions close', async ({
  visit,
}) => {
  const zoe = await visit('/');
  const max = await visit(await host(zoe, 'Zoé'), PHONE);
  const invite = 'Invite link';
  await button(zoe, 'Leave my seat').click();
  await button(zoe, 'Sit down: The cat').waitFor();
  await expect(zoe.getByLabel(invite, { exact: true })).toBeVisible();

  await button(zoe, 'Seat a robot').first().click();
  await expect(dialog(zoe)).toBeVisible();
  await button(max, 'Sit down: The cat').click();
  await expect(dialog(zoe)).toBeHidden();
  await button(max, 'Leave my seat').click();
  await button(max, 'Sit down: The cat').waitFor();
  await expect(max.getByLabel(invite, { exact: true })).toBeVisible();
  await expect(max.getByText('Your seat was freed')).toBeHidden();

  await button(zoe, /^Remove /).click();
  await expect(dialog(zoe)).toBeVisible();
  await button(max, 'Sit down: The cat').click();
  await expect(dialog(zoe)).toBeHidden();
  await button(zoe, 'Free this seat').click();
  await expect(max.getByText('Your seat was freed')).toBeVisible();
  await expect(dialog(zoe)).toBeHidden();
  await expectAccessible(max);
});

test('an opponent who deleted their data is described plainly, with no rematch', async ({
  visit,
}) => {
  const zoe = await visit('/', PHONE);
  const max = await visit(await host(zoe, 'Zoé'));
  await sitDown(max, 'Max');
  await max.locator('.qc-table').waitFor();
  await goHome(max);
  await fromMenu(max, 'Settings');
  await button(max, 'Delete my data').click();
  await confirm(max, 'Delete my data');
  const ending = zoe.locator('.qc-ending');
  await expect(ending).toContainText('The other player has left, and deleted their data.');
  await expect(ending).toContainText('nobody left here for a rematch');
  await expect(ending.getByRole('button')).toHaveCount(0);
  await expect(zoe.locator('.qc-players')).toContainText('Former player');
  await expectAccessible(zoe);
});
