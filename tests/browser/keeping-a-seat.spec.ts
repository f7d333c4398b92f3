// A seat outlasts whatever happens to a browser's storage, the server's store or the way between.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import {
  addPlayer,
  expectSeated,
  listedPlayers,
  myGames,
  nameField,
  signUps,
  unlinked,
} from './devices';
import { PHONE, test } from './fixtures';
import { button, sitDown } from './play';
import { invitation, match } from './remote-games';
import { fromMenu, goHome, host } from './seating';
import { Server } from './server';

const blockStorage = (page: Page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );

test('a seat survives erased storage, and an install that inherits only cookies', async ({
  visit,
  server,
}) => {
  const room = (await invitation(server)).url;
  const max = await visit(room);
  await sitDown(max, 'Max');
  await expectSeated(max);
  const made = signUps(max);
  await max.evaluate(() => localStorage.clear());
  await max.reload();
  await expectSeated(max);
  expect(made).toEqual([]);

  const cookies = await max.context().cookies();
  expect(cookies.map(({ httpOnly }) => httpOnly)).toEqual([true]);
  const installed = await visit('/', { storageState: { cookies, origins: [] } });
  await expect(nameField(installed)).toHaveValue('Max');
  await expect(myGames(installed)).toHaveAttribute('href', room);
  await myGames(installed).click();
  await expectSeated(installed);
});

test('with storage blocked the cookie keeps the seat, and nothing needs saying', async ({
  visit,
  server,
}) => {
  const room = (await invitation(server)).url;
  const max = await visit('about:blank');
  await blockStorage(max);
  await max.goto(room);
  await nameField(max).waitFor();
  await expect(max.getByText('cannot remember you')).toBeHidden();
  await sitDown(max, 'Max');
  await expectSeated(max);
  await max.reload();
  await expectSeated(max);
});

test('a browser that keeps nothing is told so before it sits down', async ({ visit, server }) => {
  const room = (await invitation(server)).url;
  const max = await visit('about:blank', PHONE);
  await blockStorage(max);
  await max.route('**/api/device', async (route) => {
    const response = await fetch(route.request().url(), {
      method: 'POST',
      headers: { origin: server.origin, 'content-type': 'application/json' },
      body: route.request().postData(),
    });
    await route.fulfill({ json: await response.json() });
  });
  for (const url of [server.origin, room]) {
    await max.goto(url);
    await expect(max.getByText('This browser cannot remember you')).toBeInViewport();
  }
  await expectAccessible(max);
  await sitDown(max, 'Max');
  await expectSeated(max);
});

test.describe(() => {
  test.use({ provoked: /status of 40[14]|ERR_CONNECTION_(REFUSED|RESET)/ });

  test('seats survive a start on an empty store, even if a game is begun on it', async ({
    server,
    takeOver,
  }) => {
    const game = await match(server);
    const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max)];
    const made = signUps(zoe);
    const empty = new Server();
    empty.origin = server.origin;
    await server.kill();
    await empty.start();
    try {
      await expect(unlinked(zoe)).toBeVisible();
      await expectAccessible(zoe);
      await max.goto(server.origin);
      await expect(unlinked(max)).toBeVisible();
      await expect(nameField(max)).toHaveValue('');
      await button(max, 'Free play').click();
      await max.locator('.sh-table').waitFor();
    } finally {
      await empty.remove();
    }
    await server.start();

    await max.goto(game.room);
    await expectSeated(max);
    // Zoé's page was never reloaded.
    await expectSeated(zoe);
    expect(made).toEqual([]);
  });
});

test('the first release’s records open, the second tab’s player too', async ({
  visit,
  server,
  request,
}) => {
  let records = readFileSync(new URL('../fixtures/browser-1.json', import.meta.url), 'utf8');
  for (const [placeholder, name] of [
    ['PLAYER_TOKEN', 'Zoé'],
    ['GUEST_TOKEN', 'Brie 42'],
  ]) {
    const created = await request.post(`${server.origin}/api/players`, { data: { name } });
    records = records.replace(placeholder, (await created.json()).token);
  }
  const localStorage = Object.entries<string>(JSON.parse(records)).map(([name, value]) => ({
    name,
    value,
  }));
  const page = await visit('/', {
    storageState: { cookies: [], origins: [{ origin: server.origin, localStorage }] },
  });
  const made = signUps(page);
  await expect(nameField(page)).toHaveValue('Zoé');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const room = await host(page, 'Zoé');
  const guest = await page.context().newPage();
  await guest.goto(`${room}?guest=1`);
  await sitDown(guest, '');
  await expect(page.locator('.qc-players')).toContainText('Brie 42');
  expect(made).toEqual([]);
});

test('two servers on one host keep their cookies apart', async ({ browser, server }) => {
  const other = new Server();
  await other.start();
  const context = await browser.newContext();
  try {
    const page = await context.newPage();
    const visits = [
      [server.origin, 'Zoé'],
      [other.origin, 'Max'],
    ];
    for (const [origin, name] of visits) {
      await page.goto(origin);
      await nameField(page).fill(name);
      await button(page, 'Free play').click();
      await page.locator('.sh-table').waitFor();
      await page.evaluate(() => localStorage.clear());
    }
    for (const [origin, name] of visits) {
      await page.goto(origin);
      await expect(nameField(page)).toHaveValue(name);
      await fromMenu(page, 'Add a player');
      await expect(page.locator('.device-players li')).toHaveCount(1);
    }
  } finally {
    await context.close();
    await other.remove();
  }
});

test('players added in two tabs are all kept, and a game’s tab keeps its own', async ({
  server,
  takeOver,
}) => {
  const max = await takeOver((await match(server)).max);
  const tabs = [await max.context().newPage(), await max.context().newPage()];
  for (const tab of tabs) await tab.goto(server.origin);
  await Promise.all([addPlayer(tabs[0], 'Léa'), addPlayer(tabs[1], 'Tom')]);
  await fromMenu(max, 'Switch player');
  await expect(listedPlayers(max)).toHaveText(['Léa', 'Max', 'Tom']);
  await expect(button(max, 'Max')).toHaveAttribute('aria-pressed', 'true');
  await button(max, 'Close').click();
  await expectSeated(max);
  await goHome(max);
  await expect(myGames(max)).toHaveCount(1);
});
