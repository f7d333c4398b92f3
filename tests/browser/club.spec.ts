import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, piece, receipted } from './play';
import { confirm, dialog, fromMenu, resign, rows } from './seating';

const standings = (page: Page) => page.getByRole('region', { name: 'Standings' });
const backToClub = (page: Page) => page.getByRole('link', { name: 'Back to the club' }).click();

async function startClub(page: Page, name: string): Promise<string> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start a club').click();
  await page.getByLabel('Club name').fill('Les Matous');
  await button(page, 'Create the club').click();
  await expect(page.getByRole('heading', { name: 'Les Matous' })).toBeVisible();
  return page.url();
}

async function join(page: Page, name: string): Promise<Page> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the club').click();
  await expect(standings(page)).toContainText(name);
  return page;
}

async function pair(organiser: Page, players: number, game = 'Quantum Cat') {
  await button(organiser, 'Pair the next round').click();
  await dialog(organiser).getByLabel(game, { exact: true }).check();
  await button(organiser, `Pair ${players} players`).click();
}

/** Each name's wins, draws, losses and points. */
async function scores(page: Page): Promise<Record<string, string>> {
  const lines = await standings(page)
    .locator('tbody tr')
    .evaluateAll((all) =>
      all.map((row) => [
        row.querySelector('bdi')?.textContent,
        [...row.children]
          .slice(2)
          .map((it) => it.textContent)
          .join(' '),
      ]),
    );
  return Object.fromEntries(lines);
}

test.describe(() => {
  test.use({ provoked: /WebSocket|ERR_CONNECTION|Failed to load/ });

  test('an evening of five, with a late arrival, a restart and two rounds', async ({
    visit,
    server,
  }) => {
    test.slow();
    const ada = await visit('/');
    const link = await startClub(ada, 'Ada');
    const people: Record<string, Page> = { Ada: ada };
    for (const name of ['Bob', '=1+1', 'Léa'])
      people[name] = await join(await visit(link, PHONE), name);
    const tally = Object.fromEntries(
      ['Ada', 'Bob', '=1+1', 'Léa', 'Zoé'].map((it) => [it, [0, 0, 0]]),
    );

    /** At each table, the player whose name sorts last resigns. */
    const finishRound = async (names: string[]) => {
      const tables = new Map<string, string[]>();
      for (const name of [...names].sort()) {
        await people[name].locator('.qc-table, .bc-table').waitFor();
        const url = people[name].url();
        tables.set(url, [...(tables.get(url) ?? []), name]);
      }
      for (const [winner, loser] of tables.values()) {
        await resign(people[loser]);
        tally[winner][0]++;
        tally[winner][2]++;
        tally[loser][1]++;
      }
      return [...tables.values()].map(String);
    };

    await expect(ada.getByText('4 here')).toBeVisible();
    await pair(ada, 4);
    for (const page of Object.values(people)) await page.locator('.qc-table').waitFor();
    const zoe = await visit('/', PHONE);
    await zoe.getByLabel('Room code or link').fill(link.slice(-12).toLowerCase());
    await button(zoe, 'Join').click();
    await expect(zoe.getByRole('heading', { name: 'Les Matous' })).toBeVisible();
    await expectAccessible(zoe);
    await join(zoe, 'Zoé');
    await expect(rows(zoe, 'Tables')).toHaveText([/Under way/, /Under way/]);

    await server.restart();
    for (const page of Object.values(people)) {
      await page.reload();
      await page.locator('.qc-table').waitFor();
    }
    const first = await finishRound(Object.keys(people));
    people.Zoé = zoe;
    await expect(rows(zoe, 'Tables')).toHaveText([/won/, /won/]);

    // The others stay on their finished games, and are fetched from there.
    await backToClub(ada);
    await pair(ada, 5, 'Boucles');
    await Promise.any(Object.values(people).map((page) => page.locator('.bc-table').waitFor()));
    const clubTab = await ada.context().newPage();
    await clubTab.goto(link);
    const [bye] = (await clubTab.getByText(/sits this round out/).innerText()).split(' ');
    await clubTab.close();
    tally[bye][2]++;
    const second = await finishRound(Object.keys(people).filter((name) => name !== bye));
    expect(second.filter((pairing) => first.includes(pairing))).toEqual([]);

    await ada.goto(link);
    const expected = Object.entries(tally).map(([name, [wins, losses, points]]) => [
      name,
      `${wins} 0 ${losses} ${points}`,
    ]);
    await expect.poll(() => scores(ada)).toEqual(Object.fromEntries(expected));
    await expectAccessible(ada);
    await ada.getByLabel('All time').check();
    expect(await scores(ada)).toEqual(Object.fromEntries(expected));

    const download = ada.waitForEvent('download');
    await ada.getByRole('link', { name: 'Download as CSV' }).click();
    const csv = await readFile(await (await download).path(), 'utf8');
    expect(csv).toMatch(/^\ufeff"Player","Rank","Points"/);
    expect(csv).toMatch(new RegExp(`\r\n"'=1\\+1",\\d,${tally['=1+1'][2]},`));
    expect(csv).toContain('"Léa"');
  });

  test('an organiser renames, silences, locks and removes', async ({ visit }) => {
    const ada = await visit('/');
    const link = await startClub(ada, 'Ada');
    const bob = await join(await visit(link, PHONE), 'Bob');
    await expect(button(bob, 'Pair the next round')).toBeHidden();

    await standings(ada).getByRole('button', { name: 'Bob' }).click();
    await expectAccessible(ada);
    await ada.getByLabel('Name in this club').fill('Robert');
    await confirm(ada, 'Save');
    await expect(standings(bob)).toContainText('Robert');

    await button(ada, 'Club settings').click();
    await ada.getByLabel('Lock the club').check();
    await ada.getByLabel('Allow chat').uncheck();
    await confirm(ada, 'Save');
    await expect(bob.getByText('The club is locked')).toBeVisible();
    const late = await visit(link);
    await button(late, 'Join the club').click();
    await expect(late.getByRole('alert').filter({ hasText: 'This club is locked' })).toBeVisible();

    await standings(bob).getByRole('button', { name: 'Ada' }).click();
    await button(bob, 'Challenge to a game').click();
    await button(bob, 'Send the challenge').click();
    await ada.getByRole('group', { name: 'Robert challenges you' }).getByText('Accept').click();
    for (const page of [ada, bob]) {
      await page.locator('.qc-table').waitFor();
      await expect(page.locator('.to-chat')).toBeHidden();
    }

    await fromMenu(ada, 'Back to the club');
    await ada.getByRole('button', { name: /^End the game/ }).click();
    await confirm(ada, 'End the game');
    await backToClub(bob);
    await expect.poll(() => scores(bob)).toEqual({ Ada: '0 0 0 0', Robert: '0 0 0 0' });

    await standings(ada).getByRole('button', { name: 'Robert' }).click();
    await button(ada, 'Remove from the club').click();
    await confirm(ada, 'Remove from the club');
    await expect(bob.getByText('An organiser has removed you')).toBeVisible();
  });
});

test('the widest names fit a club’s page and the home page of a small phone', async ({ visit }) => {
  const page = await visit('/', { ...PHONE, viewport: { width: 320, height: 568 } });
  const link = await startClub(page, 'M'.repeat(24));
  await join(await visit(link), 'W'.repeat(24));
  await pair(page, 2);
  await page.locator('.qc-table').waitFor();
  for (const url of [link, new URL('/', link).href]) {
    await page.goto(url);
    await expect(page.locator('.row-text', { hasText: 'W'.repeat(24) })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), url).toBe(320);
  }
});

test('the projector hides the cat from the device of the organiser who plays it', async ({
  visit,
}) => {
  const ada = await visit('/');
  const link = await startClub(ada, 'Ada');
  await join(await visit(link), 'Bob');
  const projector = await ada.context().newPage();
  const frames: string[] = [];
  projector.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await projector.goto(`${link}/projector`);
  await expect(projector.locator('.room-code')).toBeVisible();

  await button(ada, 'Seat two').click();
  await button(ada, 'Seat them').click();
  await cell(
    ada,
    await ada
      .locator('[data-tap]')
      .first()
      .evaluate((it) => it.dataset.cell ?? ''),
  ).click();
  await receipted(ada);
  await expect(piece(ada, 'cat')).toBeVisible();

  await projector.locator('.live-board .qc-cloud path').first().waitFor({ state: 'attached' });
  await expect(piece(projector, 'cat')).toHaveCount(0);
  expect(frames.filter((frame) => /"cat":"[a-i]\d"/.test(frame))).toEqual([]);
  await expectAccessible(projector);
});
