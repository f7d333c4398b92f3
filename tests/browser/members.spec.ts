// Who is who in a room: namesakes, those who have left, and seats that change hands.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { guest, invitation, match } from './remote-games';
import { confirm, dialog, fromMenu, goHome } from './seating';

test('a spectator never reads like the player whose name they took', async ({
  takeOver,
  server,
}) => {
  const game = await match(server);
  const zoe = await takeOver(game.zoe, PHONE);
  const other = await takeOver(await guest(server, game.room, 'Max'));
  await button(zoe, 'Chat').click();
  game.max.send({ type: 'chat', phrase: 'hello' });
  await expect(zoe.locator('.chat-log .speaker')).toHaveCount(1);
  await button(other, /^Chat/).click();
  await button(other, 'Hello!').click();
  const lines = ['Max · Hello!', 'spectator #3 Max · Hello!'];
  await expect(zoe.locator('.chat-log p')).toHaveText(lines);
  await expect(zoe.locator('.spectators .tag')).toHaveText('#3 Max');
  await expectAccessible(zoe);
  await other.close();
  await expect(zoe.locator('.spectators')).toBeHidden();
  await expect(zoe.locator('.chat-log p')).toHaveText(lines);
});

test('the host removes a spectator who has left, who then cannot come back', async ({
  takeOver,
  server,
}) => {
  const { room, ...game } = await match(server);
  const zoe = await takeOver(game.zoe);
  const watcher = await takeOver(await guest(server, room, 'Léa'));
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
  takeOver,
  server,
}) => {
  const zoe = await takeOver(await invitation(server));
  const max = await visit(zoe.url(), PHONE);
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
  takeOver,
  server,
}) => {
  const game = await match(server);
  const zoe = await takeOver(game.zoe, PHONE);
  await game.max.request('DELETE', 'me');
  const ending = zoe.locator('.qc-ending');
  await expect(ending).toContainText('The other player has left, and deleted their data.');
  await expect(ending).toContainText('nobody left here for a rematch');
  await expect(ending.getByRole('button')).toHaveCount(0);
  await expect(zoe.locator('.qc-players')).toContainText('Former player');
  await expectAccessible(zoe);
});
