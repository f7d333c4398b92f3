// Getting into a room, and staying in it.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { test } from './fixtures';
import { button, cell, piece, prompt, proposed, sitDown } from './play';
import { atCatsTurn, invitation } from './remote-games';
import { fromMenu, resign } from './seating';

test('a guest tab is a second player, who can play by keyboard and resign', async ({
  takeOver,
  server,
}) => {
  const host = await takeOver(await invitation(server));
  const opened = host.context().waitForEvent('page');
  await host.getByRole('link', { name: 'Try it alone' }).click();
  const guest = await opened;
  await sitDown(guest, 'Max');

  await expect(prompt(host)).toContainText('Hide Milton');
  await cell(host, 'e5').focus();
  await host.keyboard.press('ArrowUp');
  await host.keyboard.press('Enter');
  await expect(piece(host, 'cat')).toHaveAttribute('data-at', 'e6');

  await guest.reload();
  await expect(prompt(guest)).toContainText('Put a mouse');
  await resign(guest);
  await expect(host.locator('.qc-ending')).toContainText('Max resigned.');

  await host.getByRole('link', { name: 'Tablée' }).click();
  await expect(host.getByRole('link', { name: 'Quantum Cat with Max' })).toBeVisible();
});

test('the invite is copied without the clipboard API, and a sloppy code opens it', async ({
  visit,
  takeOver,
  server,
}) => {
  const host = await takeOver(await invitation(server));
  await expect(host.getByLabel('Invite link', { exact: true })).toHaveValue(/^http/);
  const link = await host.getByLabel('Invite link', { exact: true }).inputValue();
  // As on plain HTTP, which a page on localhost never meets.
  await host.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(host, 'Copy').click();
  await expect(button(host, 'Copied')).toBeVisible();
  await host.getByRole('link', { name: 'Tablée' }).click();
  await host.getByLabel('Room code or link').click();
  await host.keyboard.press('ControlOrMeta+v');
  await expect(host.getByLabel('Room code or link')).toHaveValue(link);

  const friend = await visit('/', { locale: 'fr-FR' });
  const code = link.slice(-12).toLowerCase().replaceAll('0', 'o').replace(/..../g, '$& ');
  for (const typed of [`${code}.`, ` Viens : ${link}.`]) {
    await friend.getByRole('link', { name: 'Tablée' }).click();
    await friend.getByLabel('Code ou lien').fill(typed);
    await button(friend, 'Rejoindre').click();
    await expect(friend.locator('.seats')).toContainText('Zoé');
  }
  await fromMenu(friend, 'English');
  await expect(friend.locator('.seats')).toContainText('Free seat');
});

test.describe(() => {
  test.use({ provoked: /status of 401/ });

  test('a browser whose token the server has lost says so, and can go on anew', async ({
    visit,
    server,
  }) => {
    const room = (await invitation(server)).url;
    const friend = await visit('/');
    await friend.evaluate(() =>
      localStorage.setItem('tablee.player', '{"version":1,"token":"lost","name":"Max"}'),
    );
    await friend.goto(room);
    await expect(friend.getByRole('heading', { name: 'no longer linked' })).toBeVisible();
    await expect(friend.getByLabel('Your name')).toHaveValue('');
    await friend.getByLabel('Your name').fill('Max');
    await button(friend, 'Continue as a new player').click();
    await expect(friend.locator('.spectators')).toContainText('Max (you)');
  });
});

test.describe(() => {
  test.use({ provoked: /status of 404/ });

  test('an unknown room says so', async ({ visit }) => {
    const page = await visit('/r/ABCD2345WXYZ');
    await expect(page.getByText('No room has this code.')).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe(() => {
  test.use({ provoked: /ERR_CONNECTION_(REFUSED|RESET)/ });

  test('after kill -9 the page comes back to its seat, and plays the tap made meanwhile', async ({
    server,
    takeOver,
  }) => {
    const game = await atCatsTurn(server);
    const [cat, mice] = [await takeOver(game.zoe), await takeOver(game.max)];
    const target = String(
      await cat
        .locator('[data-tap="move"]:not([data-cell="e5"])')
        .first()
        .getAttribute('data-cell'),
    );

    await server.kill();
    await expect(cat.getByText('Reconnecting')).toBeVisible();
    await cell(cat, target).click();
    await proposed(cat).click();
    await server.start();

    await expect(prompt(mice)).toContainText('Your turn');
    await expect(prompt(cat)).toContainText('Max to play');
    await expect(piece(cat, 'cat')).toHaveAttribute('data-at', target);
    await expect(cat.getByText('Reconnecting')).toBeHidden();
  });
});
