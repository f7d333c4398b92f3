// A friend in another town comes in through the tunnel, and each invite says how far it reaches.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { myGames, playAs } from './devices';
import { test as base, PHONE } from './fixtures';
import {
  approach,
  button,
  cell,
  endTurn,
  hostAsCat,
  hunt,
  labels,
  piece,
  prompt,
  sitDown,
} from './play';
import { Remote } from './remote';
import { invitation } from './remote-games';
import { huntAllButOne } from './remote-maze';
import { dialog } from './seating';
import { SharingServer } from './tunnel';

const test = base.extend<{ sharing: SharingServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  sharing: async ({}, use) => {
    const server = new SharingServer();
    await server.start();
    await use(server);
    await server.remove();
  },
  server: ({ sharing }, use) => use(sharing),
});

test.use({ provoked: /ERR_CONNECTION|ERR_EMPTY|WebSocket connection/ });

const FAR = { ...PHONE, ignoreHTTPSErrors: true };
const invite = (page: Page) => page.getByLabel('Invite link', { exact: true });
const reach = (page: Page) => page.locator('.reach');

test('an open waiting room says how far its link reaches, as a tunnel comes and goes', async ({
  takeOver,
  sharing,
}) => {
  const zoe = await takeOver(await invitation(sharing), PHONE);
  await expect(reach(zoe)).toHaveText(/only on this computer.*tablee --share$/);
  await expect(zoe.locator('.qr')).toHaveCount(0);
  await expectAccessible(zoe);

  await sharing.restart('--share');
  await expect(reach(zoe)).toHaveText('This link works from anywhere.');
  await expect(invite(zoe)).toHaveValue(/^https:\/\/tablee\.test:\d+\/r\/\w{12}$/);
  await expect(zoe.locator('.qr path')).toHaveAttribute('d', /^M3 3h1/);

  sharing.breakTunnel();
  await expect(reach(zoe)).toHaveText(/only on this computer.*The tunnel has stopped/);
  await expect(invite(zoe)).toHaveValue(zoe.url());
});

test('a game through the tunnel outlasts its death, and is played to the end at a new address', async ({
  visit,
  sharing,
}) => {
  await sharing.restart('--share');
  const cat = await visit('/');
  const room = await hostAsCat(cat, 'Zoé');
  await expect(invite(cat)).toHaveValue(/^https:/);
  const first = await invite(cat).inputValue();
  const mice = await visit(first, FAR);
  await sitDown(mice, 'Max');
  await cell(cat, 'e5').click();
  await hunt(cat);
  await expect(prompt(mice)).toContainText('Your turn');
  await approach(mice, ['e5'], 'wall');
  const before = await labels(mice);

  sharing.breakTunnel();
  await expect(mice.getByText('Reconnecting')).toBeVisible();
  sharing.mendTunnel();
  const address = async () =>
    (await (await fetch(`${sharing.origin}/api/server`)).json()).public_url;
  await expect
    .poll(async () => ![null, new URL('/', first).href].includes(await address()))
    .toBe(true);
  await mice.goto((await address()) + new URL(room).pathname.slice(1));
  await button(mice, 'I am Max').click();
  await expect(dialog(mice)).toContainText('tablee link');
  await mice.goto(sharing.linkFor('max'));
  await playAs(mice, 'Max');
  await myGames(mice).click();
  await expect.poll(() => labels(mice)).toEqual(before);
  await endTurn(mice);

  // The long middle of the game needs no page. Max's token comes from the browser that was linked.
  await hunt(cat);
  const max = await Remote.standingIn(mice, room);
  await huntAllButOne(await Remote.standingIn(cat), max);
  for (const page of [cat, mice]) await page.reload();
  do {
    await expect(prompt(mice)).toContainText('Your turn');
    await approach(mice, [String(await piece(cat, 'cat').getAttribute('data-at'))], 'wall');
    await endTurn(mice);
    await hunt(cat);
  } while ((await cat.locator('.qc-ending').count()) === 0);
  await expect(mice.locator('.qc-ending')).toContainText('Zoé wins');
});
