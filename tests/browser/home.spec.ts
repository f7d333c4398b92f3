// The home page: its weight, the computer, the lists of games, the server's key, and installing.
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, ONE_MOUSES_MOVE, prompt, receipted, sitDown } from './play';
import { Remote } from './remote';
import { invitation } from './remote-games';
import { box, confirm, dialog, fromMore, goHome, host, resign, rows } from './seating';

test('the first page weighs at most 100 KB compressed, and holds no table', async ({
  visit,
  server,
}) => {
  const page = await visit('about:blank');
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(server.origin, { waitUntil: 'networkidle' });
  const files = await Promise.all(bodies);
  const all = Buffer.concat(files).toString();
  expect(all).toContain('Pull up a chair');
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(100_000);
  expect(all.match(/\b(qc|bc|sh)-table\b/g)).toBeNull();
});

test('a card offers three things at most, and a newcomer’s third tap at the latest is on the board', async ({
  visit,
}) => {
  const firstMoves = [
    ['Quantum Cat', [/and more$/, /^Learn to play A/], ONE_MOUSES_MOVE],
    ['Boucles', ['Puzzles', 'Turning lesson'], '[data-cell="f5"]'],
    ['Shunt', ['Today’s yard'], '.sh-places button:nth-child(3)'],
  ] as const;
  for (const [title, starts, place] of firstMoves) {
    const page = await visit('/', PHONE);
    await expect(box(page, title).locator('.primary')).toHaveCount(1);
    expect(await box(page, title).locator('button, a').count()).toBeLessThanOrEqual(3);
    const sent: string[] = [];
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => sent.push(`${payload}`)),
    );
    for (const name of starts) await page.getByRole('button', { name }).tap();
    await page.locator(place).first().tap();
    // That picks the piece up, and a tap on it then turns it.
    if (title === 'Boucles') await page.locator(place).tap();
    await expect.poll(() => sent.join(), title).toContain('"type":"act"');
    await receipted(page);
    await expect(page.locator('.toast')).toHaveCount(0);
  }
});

for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
  test(`at ${viewport.width} px the page shows at once, and nothing moves when a slow server answers`, async ({
    visit,
    server,
  }) => {
    const page = await visit('about:blank', { viewport });
    await page.addInitScript(() => {
      const shifts = [];
      Object.assign(window, { shifts });
      new PerformanceObserver((list) => {
        for (const { sources } of list.getEntries())
          shifts.push(...sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
      }).observe({ type: 'layout-shift', buffered: true });
    });
    const arrive = async (known: RegExp, fresh: RegExp) => {
      let answer = () => {};
      const answered = new Promise<void>((resolve) => {
        answer = resolve;
      });
      await page.route('**/api/**', (route) => answered.then(() => route.continue()));
      await page.goto(server.origin);
      await expect(page.locator('main')).toContainText(known);
      await expect(button(page, 'Puzzles')).toBeVisible();
      answer();
      await page.waitForLoadState('networkidle');
      await expect(page.locator('main')).toContainText(fresh);
      await page.unrouteAll();
      expect(await page.evaluate('shifts')).toEqual([]);
    };
    const zoe = await invitation(server);
    zoe.send({ type: 'set_access', listed: true });
    await zoe.until(() => zoe.room.access.listed);
    await arrive(/Not played yet/, /Open tables/);

    await zoe.open(page, '/');
    await expect(page.getByText('Nothing just now.')).toBeVisible();
    const max = await (
      await (await Remote.named(server, 'Maximilien de Montmorency'.slice(0, 24))).enter(zoe.url)
    ).sit();
    await (await zoe.create({ game: 'shunt', options: { daily: true } })).act({ type: 'finish' });
    await arrive(/Nothing just now/, /Your turn.*1st of 1/);

    await max.resign();
    const [{ id }] = (await max.request('GET', 'me/opponents')).opponents;
    for (const game of ['quantum_cat', 'boucles_duel'])
      await max.request('POST', 'rooms', { game, opponent: id });
    await arrive(/Your turn.*1st of 1/, /Show all 2.*challenges you/);
    await button(page, 'Show all 2').click();
    await expect(button(page, 'Accept')).toHaveCount(2);
  });
}

test('the computer is one tap away, at the level and on the side last chosen', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  await expectAccessible(page);
  await fromMore(page, 'Boucles', 'Play the computer');
  await expect(page.locator('.bc-scores')).toContainText('Robot (easy)');

  await goHome(page);
  await fromMore(page, 'Quantum Cat', 'Choose the level');
  await page.getByLabel('Medium', { exact: true }).check();
  await page.getByLabel('The mice', { exact: true }).check();
  await expectAccessible(page);
  await confirm(page, 'Play');
  await page.locator('.qc-table').waitFor();
  await goHome(page);
  await fromMore(page, 'Quantum Cat', 'Choose the level');
  await page.getByLabel('Hard', { exact: true }).check();
  await confirm(page, 'Close');
  await page.reload();
  await box(page, 'Quantum Cat').getByRole('button', { name: 'Play the computer' }).click();
  await expect(page.locator('.qc-players [data-side="cat"]')).toContainText('Robot (medium)');
  await expect(prompt(page)).toContainText('send a mouse');

  await resign(page);
  await expect(page.getByRole('link', { name: 'Watch the replay' })).toHaveAttribute(
    'href',
    `${page.url()}/games/1`,
  );
  await button(page, 'Menu').click();
  await button(page, 'Français').click();
  await expect(page.locator('.qc-players')).toContainText('Robot (moyen)');
});

test('a listed table is open to all, and games that wait for me come first', async ({
  visit,
  takeOver,
  server,
}) => {
  const zoe = await takeOver(await invitation(server));
  const room = zoe.url();
  await zoe.getByLabel('List among the open tables').check();
  await goHome(zoe);
  await button(zoe, 'Free play').click();
  await zoe.locator('.sh-table').waitFor();

  const max = await visit('/');
  await max
    .getByRole('region', { name: 'Open tables' })
    .getByRole('link', { name: 'with Zoé' })
    .click();
  await sitDown(max, 'Max');
  await max.locator('.qc-table').waitFor();

  await goHome(zoe);
  await expect(rows(zoe, 'Waiting for you')).toHaveText([/with Max.*Your turn/]);
  await expect(rows(zoe, 'Waiting for you').getByRole('link')).toHaveAttribute('href', room);
  await expect(rows(zoe, 'My games')).toHaveText([/Shunt Free play/]);
  await expect(zoe).toHaveTitle(/^Your turn/);
  await expectAccessible(zoe);
});

test.describe(() => {
  test.use({ provoked: /status of 40[13]/ });

  test('a server’s key is asked for until it is right, then remembered', async ({
    visit,
    server,
  }) => {
    await server.restart('--room-key', 'open sesame');
    const page = await visit('/');
    await button(page, 'Free play').click();
    await page.getByLabel('Server key').fill('open barley');
    await confirm(page, 'Continue');
    await expect(dialog(page)).toContainText('That is not the key.');
    await expectAccessible(page);
    await page.getByLabel('Server key').fill(' open sesame ');
    await confirm(page, 'Continue');
    await page.locator('.sh-table').waitFor();

    await page.goto(server.origin);
    await button(page, 'Free play').click();
    await expect(page.locator('.sh-table')).toBeVisible();
  });
});

test('under a sub-path, a room is made and reloaded, and the app has its manifest', async ({
  visit,
  server,
}) => {
  const base = `${server.origin}/games/`;
  await server.restart('--public-url', base);
  const page = await visit('about:blank');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(base);
  await host(page, 'Zoé', '5 min + 5 s a turn');
  await page.reload();
  await expect(page.locator('.tags')).toContainText('5 min + 5 s a turn');
  await expect(page.getByLabel('Invite link', { exact: true })).toHaveValue(page.url());
  expect(asked.filter((url) => !url.startsWith(base))).toEqual([]);

  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data ?? '');
  expect([errors, new URL(manifest.start_url, url).href]).toEqual([[], base]);
  const widths = [];
  for (const { src, type } of manifest.icons) {
    const icon = await page.request.get(new URL(src, url).href);
    expect(icon.headers()['content-type']).toBe(type);
    if (type === 'image/png') widths.push((await icon.body()).readUInt32BE(16));
  }
  expect(new Set(widths)).toEqual(new Set([192, 512]));
});
