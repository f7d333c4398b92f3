// Names, several players on one device, and devices that are no longer linked.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { ending, turn } from './boucles-play';
import {
  addPlayer,
  closeUsedLink,
  listedPlayers,
  myGames,
  nameField,
  playAs,
  privateLink,
  signUps,
  unlinked,
} from './devices';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { invitation, opponent } from './remote-games';
import { box, confirm, dialog, fromMenu, fromPuzzles, goHome, host } from './seating';

test.use({ provoked: /status of 40[01]/ });

test('someone else on the tablet becomes a player of their own, not a new name', async ({
  visit,
}) => {
  const tablet = await visit('/', PHONE);
  const room = await host(tablet, 'Marie');
  await goHome(tablet);
  await nameField(tablet).fill('Tom');
  await expect(tablet.getByText('Not Marie?')).toBeVisible();
  await button(tablet, 'Add a player').click();
  await expect(tablet.getByLabel('New player’s name')).toHaveValue('Tom');
  await confirm(tablet, 'Add a player');
  await expect(tablet.getByText('Not Tom?')).toBeVisible();
  await expect(myGames(tablet)).toHaveCount(0);

  await button(tablet, 'Switch player').press('Enter');
  await expect(listedPlayers(tablet)).toHaveText(['Marie', 'Tom']);
  await expectAccessible(tablet);
  await button(tablet, 'Marie').press('Enter');
  await expect(nameField(tablet)).toHaveValue('Marie');
  await expect(myGames(tablet)).toHaveAttribute('href', room);

  await fromMenu(tablet, 'Français');
  await fromMenu(tablet, 'Changer de joueur');
  await expectAccessible(tablet);
  await button(tablet, 'Retirer Tom').click();
  await confirm(tablet, 'Retirer');
  await expect(listedPlayers(tablet)).toHaveText(['Marie']);
  await tablet.evaluate(() => localStorage.clear());
  await tablet.reload();
  await fromMenu(tablet, 'Add a player');
  await expect(tablet.locator('.device-players li')).toHaveText([/^Marie/]);
});

test('a deletion names its player, and leaves another’s lessons', async ({ visit }) => {
  const tablet = await visit('/', PHONE);
  const name = `<b>${'M'.repeat(21)}`;
  await nameField(tablet).fill('Marie');
  await fromPuzzles(tablet, 'Turning lesson');
  await turn(tablet, 'f5');
  await expect(ending(tablet)).toBeVisible();
  await goHome(tablet);
  await addPlayer(tablet, name);
  await button(tablet, 'Puzzles').click();
  await expect(button(tablet, 'Turning lesson')).toBeVisible();
  await confirm(tablet, 'Close');

  await fromMenu(tablet, 'Settings');
  await button(tablet, 'Delete my data').click();
  await expect(dialog(tablet)).toHaveAccessibleName(`Delete ${name}’s data?`);
  await expect(dialog(tablet).getByRole('heading')).toBeInViewport({ ratio: 1 });
  await confirm(tablet, 'Delete my data');
  await expect(tablet.getByText('Your data has been deleted.')).toBeVisible();
  await goHome(tablet);
  await fromMenu(tablet, 'Switch player');
  await button(tablet, 'Marie').click();
  await button(tablet, 'Puzzles').click();
  await expect(button(tablet, 'Turning lesson solved at par')).toBeVisible();
});

test('a typed name is kept through every page, and creates nobody until a game', async ({
  visit,
}) => {
  const page = await visit('/');
  const made = signUps(page);
  await expect(nameField(page)).toHaveAccessibleDescription('up to 24 characters');
  await nameField(page).fill('A name of twenty-five ...');
  await button(page, 'Free play').click();
  await expect(page.locator('.toast')).toContainText('1 to 24');
  made.length = 0;

  await nameField(page).fill('Léa');
  await box(page, 'Shunt').getByRole('link', { name: 'Daily leaderboard' }).click();
  await fromMenu(page, 'Settings');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Léa');
  await goHome(page);
  await box(page, 'Shunt').getByRole('link', { name: 'Daily leaderboard' }).click();
  expect(made).toEqual([]);
  await page.getByRole('link', { name: 'Play today’s puzzle' }).click();
  await page.locator('.sh-table').waitFor();
  expect(made).toEqual(['{"name":"Léa"}']);
});

test('a name typed at a table is kept by someone who leaves without sitting', async ({
  visit,
  server,
}) => {
  const guest = await visit((await invitation(server)).url);
  await nameField(guest).fill('Max');
  await goHome(guest);
  await expect(guest.getByText('Not Max?')).toBeVisible();
});

test('a private link works in Join, and both devices then have one name', async ({
  visit,
  takeOver,
  server,
}) => {
  const [phone, tablet] = [await takeOver(await invitation(server)), await visit('/')];
  await tablet.getByLabel('Room code or link').fill(`Here: <${await privateLink(phone)}>.`);
  await button(tablet, 'Join').click();
  await playAs(tablet, 'Zoé');
  await closeUsedLink(phone);
  await fromMenu(phone, 'Settings');
  await fromMenu(tablet, 'Settings');
  await expect(nameField(tablet)).toHaveValue('Zoé');

  const rename = async (page: typeof phone, name: string) => {
    await nameField(page).fill(name);
    await button(page, 'Save').click();
    await expect(page.getByText('Your name is saved.')).toBeVisible();
  };
  await rename(phone, 'Zoë');
  await rename(tablet, 'Zoé');
  await goHome(phone);
  await expect(nameField(phone)).toHaveValue('Zoé');

  await nameField(phone).fill('Zoey');
  const renamed = phone.waitForResponse((it) => it.request().method() === 'PATCH');
  await box(phone, 'Shunt').getByRole('link', { name: 'Daily leaderboard' }).click();
  await renamed;
  await goHome(tablet);
  await expect(nameField(tablet)).toHaveValue('Zoey');
});

for (const action of ['Delete my data', 'Remove']) {
  test(`“${action}” holds on a device in a game, one in Settings and one that returns`, async ({
    visit,
    server,
    takeOver,
  }) => {
    const phone = await takeOver(await invitation(server));
    const room = phone.url();
    const link = async () => {
      const device = await visit(await privateLink(phone));
      await playAs(device, 'Zoé');
      await closeUsedLink(phone);
      return device;
    };
    const devices = [await link(), await link(), await link()];
    const [playing, inSettings, away] = devices;
    await fromMenu(phone, 'Settings');
    const made = devices.map(signUps);
    await opponent(server, room);
    await playing.goto(room);
    await playing.locator('.qc-table').waitFor();
    await fromMenu(inSettings, 'Settings');
    await inSettings.getByText('This device', { exact: true }).waitFor();
    await button(inSettings, 'Delete my data').click();
    await away.goto('about:blank');

    for (const _ of action === 'Remove' ? devices : [phone]) {
      await button(phone, new RegExp(`^${action}`))
        .first()
        .click();
      await confirm(phone, action);
      await expect(dialog(phone)).toBeHidden();
    }
    await expect(unlinked(playing)).toBeVisible();

    await confirm(inSettings, 'Delete my data');
    await expect(dialog(inSettings)).toContainText('nothing was done');
    await confirm(inSettings, 'Cancel');
    await expect(inSettings.getByText('has been deleted')).toBeHidden();
    await expectAccessible(inSettings);

    for (const path of [room, '/play/shunt', '/daily/shunt', '/']) {
      await away.goto(new URL(path, server.origin).href);
      await expect(unlinked(away)).toBeVisible();
    }
    await expect(nameField(away)).toHaveValue('');
    for (const device of devices) {
      expect(await device.evaluate(() => JSON.stringify(localStorage))).not.toContain('Zoé');
    }
    expect(made.flat()).toEqual([]);
    await button(away, 'Free play').click();
    await away.locator('.sh-table').waitFor();
    expect(made.flat()).toEqual(['{}']);

    await phone.goto(server.origin);
    await expect(nameField(phone)).toHaveValue(action === 'Delete my data' ? '' : 'Zoé');
    await expect(unlinked(phone)).toBeHidden();
  });
}

test.describe(() => {
  test.use({ provoked: /ERR_FAILED/ });

  test('My games says when it cannot load, and loads when asked again', async ({
    takeOver,
    server,
  }) => {
    const page = await takeOver(await invitation(server));
    const room = page.url();
    await page.route('**/api/me/rooms', (route) => route.abort());
    await goHome(page);
    await expect(page.getByRole('region', { name: 'My games' })).toContainText(
      'could not be loaded',
    );
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(myGames(page)).toHaveAttribute('href', room);
  });
});
