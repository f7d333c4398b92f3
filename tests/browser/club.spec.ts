import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, piece, receipted } from './play';
import { Remote } from './remote';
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

/** An organiser plays only by saying so. */
async function playToo(organiser: Page, name: string) {
  await standings(organiser).getByRole('button', { name }).click();
  await organiser.getByLabel('Plays in rounds').check();
  await confirm(organiser, 'Save');
  await expect(standings(organiser).locator('tbody')).toContainText(name);
}

async function giveResult(
  organiser: Page,
  player: string,
  result: string,
  within = organiser.locator('main'),
) {
  await within
    .getByRole('button', { name: new RegExp(`^Give the result.*${player}`) })
    .first()
    .click();
  const asking = organiser.getByRole('dialog', { name: 'Give the result' });
  await asking.getByLabel(result).check();
  await asking.getByRole('button', { name: 'Save' }).click();
  await expect(asking).toBeHidden();
}

async function exported(page: Page, within = page.locator('main')) {
  const download = page.waitForEvent('download');
  await within.getByRole('link', { name: 'Download as CSV' }).click();
  const file = await download;
  return { name: file.suggestedFilename(), csv: await readFile(await file.path(), 'utf8') };
}

/** Each name's wins, draws, losses, byes and points. */
async function scores(page: Page): Promise<Record<string, string>> {
  const lines = await standings(page)
    .locator('tbody tr')
    .evaluateAll((all) =>
      all.map((row) => [
        row.querySelector('bdi')?.textContent,
        [...row.children]
          .slice(2, 7)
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
    await playToo(ada, 'Ada');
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
    const bye = await Promise.any(
      Object.entries(people).map(([name, page]) =>
        page
          .getByText('You sit this round out')
          .waitFor()
          .then(() => name),
      ),
    );
    tally[bye][2]++;
    const second = await finishRound(Object.keys(people).filter((name) => name !== bye));
    expect(second.filter((pairing) => first.includes(pairing))).toEqual([]);

    await ada.goto(link);
    const expected = Object.entries(tally).map(([name, [wins, losses, points]]) => [
      name,
      `${wins} 0 ${losses} ${points - wins} ${points}`,
    ]);
    await expect.poll(() => scores(ada)).toEqual(Object.fromEntries(expected));
    await expectAccessible(ada);
    await ada.getByLabel('All time').check();
    expect(await scores(ada)).toEqual(Object.fromEntries(expected));

    const { csv } = await exported(ada);
    expect(csv).toMatch(/^\ufeff"Player","Rank","Points"/);
    expect(csv).toMatch(new RegExp(`\r\n"'=1\\+1",\\d,${tally['=1+1'][2]},`));
    expect(csv).toContain('"Léa"');
  });

  test('a teacher’s evening: a no-show, a walk-out, a rude name, a wrong result and a bye', async ({
    visit,
    server,
  }) => {
    test.slow();
    server.passTime(0);
    await server.restart();
    const teacher = await visit('/');
    const link = await startClub(teacher, 'Mme Roy');
    const club = `clubs/${link.slice(-12)}`;
    const pupils: Record<string, Remote> = {};
    for (const name of ['Ana', 'Ben', 'Crotte', 'Dan', 'Eva']) {
      pupils[name === 'Crotte' ? 'Cléo' : name] = await Remote.named(server, name);
    }
    for (const pupil of Object.values(pupils)) await pupil.request('POST', `${club}/members`, {});
    await teacher.getByText('6 members').waitFor();
    await standings(teacher).getByRole('button', { name: 'Crotte' }).click();
    await teacher.getByLabel('Name in this club').fill('Cléo');
    await confirm(teacher, 'Save');
    await pair(teacher, 5);
    await expect(rows(teacher, 'Tables')).toHaveCount(2);

    const { tables, members, bye } = await pupils.Ana.request('GET', club);
    const nameOf = (id) => members.find((member) => member.id === id).name;
    const [stays, absent, patient, leaves] = tables.flatMap(({ seats }) => [
      nameOf(seats.cat),
      nameOf(seats.mice),
    ]);
    const [noShow, walkOut] = tables.map(({ room }) => `${server.origin}/r/${room}`);
    const waiting = [
      await pupils[stays].open(await visit('about:blank', PHONE), noShow),
      await pupils[patient].open(await visit('about:blank', PHONE), walkOut),
    ];
    for (const page of waiting) await page.locator('.qc-table').waitFor();
    (await pupils[leaves].enter(walkOut)).leave();
    await teacher.goto(noShow);
    await teacher.locator('.qc-table').waitFor();
    await expect(teacher.locator('.seat-question')).toBeHidden();
    for (const page of waiting) {
      // A real minute: no game is charged for a jump of the wall clock.
      await button(page, 'Claim the win').waitFor({ timeout: 90_000 });
      await button(page, 'Claim the win').click();
      await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
    }
    await teacher.goto(link);
    await giveResult(teacher, absent, 'A draw');
    await expect(waiting[0].getByText('An organiser decided the result.')).toBeVisible();
    const expected = {
      [stays]: '0 1 0 0 0.5',
      [absent]: '0 1 0 0 0.5',
      [patient]: '1 0 0 0 1',
      [leaves]: '0 0 1 0 0',
      [nameOf(bye)]: '0 0 0 1 1',
    };
    await expect.poll(() => scores(teacher)).toEqual(expected);
    const tonight = await exported(teacher);

    // A phone has no room for the columns, and shows what they hold under each name.
    const phone = await pupils[leaves].open(await visit('about:blank', PHONE), link);
    await expect(standings(phone).getByRole('cell', { name: `${stays} 1 D` })).toBeVisible();
    await expect(standings(phone).getByRole('cell', { name: `${leaves} 1 L` })).toBeVisible();
    await phone.close();

    server.passTime(24 * 3600);
    await teacher.reload();
    await expect(teacher.getByLabel('Last evening')).toBeChecked();
    await expect(teacher.getByRole('region', { name: 'Tables' })).toBeHidden();
    await button(teacher, 'Seat two').click();
    await button(teacher, 'Seat them').click();
    await expect(teacher.getByLabel('This evening')).toBeChecked();
    await button(teacher, 'Evenings').click();
    const evenings = teacher.getByRole('dialog', { name: 'Evenings' });
    await evenings.getByRole('combobox').selectOption('1');
    await evenings.getByText('Round 1').click();
    await expectAccessible(teacher);
    const yesterday = await exported(teacher, evenings);
    expect(yesterday.name).toMatch(/^Les Matous - \d{4}-\d\d-\d\d\.csv$/);
    expect([yesterday.name, yesterday.csv.split('\r\n').sort()]).toEqual([
      tonight.name,
      tonight.csv.split('\r\n').sort(),
    ]);
    expect(yesterday.csv).toContain(`"${leaves}",5,0,0,0,1,0,1\r\n`);
    expect(yesterday.csv).not.toMatch(/Crotte|Mme Roy/);
    await giveResult(teacher, absent, `${absent} wins`, evenings);
    expect((await exported(teacher, evenings)).csv).toContain(`"${absent}",1,1,1,0,0,0,0\r\n`);
  });

  test('a name typed for a club is for that club alone', async ({ visit, server }) => {
    const founder = await Remote.named(server, 'Ada');
    const { club } = await founder.request('POST', 'clubs', { name: 'Les Matous' });
    const julie = await Remote.named(server, 'Julie');
    const page = await join(await julie.open(await visit('about:blank'), `/c/${club}`), 'Mme Roy');
    const { members } = await julie.request('GET', `clubs/${club}`);
    await founder.request('POST', `clubs/${club}/tables`, {
      game: 'quantum_cat',
      members: members.map(({ id }) => id),
    });
    await expect(page.locator('.qc-table')).toBeVisible();
    await expect(page.getByText('Mme Roy').first()).toBeVisible();
    await page.goto(server.origin);
    await expect(page.getByLabel('Your name')).toHaveValue('Julie');
  });

  test('an organiser renames, silences, locks and removes', async ({ visit }) => {
    const ada = await visit('/');
    const link = await startClub(ada, 'Ada');
    const bob = await join(await visit(link, PHONE), 'Bob');
    await expect(button(bob, 'Pair the next round')).toBeHidden();

    await ada.getByText('2 here').waitFor();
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
    await expect(rows(ada, 'Tables')).toHaveText([/Does not count/]);
    await giveResult(ada, 'Robert', 'Void');
    await expect(bob.getByRole('heading', { name: 'No result' })).toBeVisible();
    await backToClub(bob);
    await expect.poll(() => scores(bob)).toEqual({ Robert: '0 0 0 0 0' });

    await standings(ada).getByRole('button', { name: 'Robert' }).click();
    await button(ada, 'Remove from the club').click();
    await confirm(ada, 'Remove from the club');
    await expect(bob.getByText('An organiser has removed you')).toBeVisible();
  });
});

test('the widest names fit a club’s page and the home page of a small phone', async ({ visit }) => {
  const page = await visit('/', { ...PHONE, viewport: { width: 320, height: 568 } });
  const link = await startClub(page, 'M'.repeat(24));
  await playToo(page, 'M'.repeat(24));
  await join(await visit(link), 'W'.repeat(24));
  await pair(page, 2);
  await page.locator('.qc-table').waitFor();
  for (const url of [link, new URL('/', link).href]) {
    await page.goto(url);
    await expect(page.locator('.row-text', { hasText: 'W'.repeat(24) })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), url).toBe(320);
  }
});

test('the projector joins nothing, hides the cat, and goes blank when it is revoked', async ({
  visit,
}) => {
  const ada = await visit('/');
  const link = await startClub(ada, 'Ada');
  await playToo(ada, 'Ada');
  await join(await visit(link), 'Bob');
  await ada.getByText('2 here').waitFor();
  await button(ada, 'Projector').click();
  await expect(ada.getByLabel('Projector link')).toHaveValue(/\/p\//);
  await expectAccessible(ada);
  const address = await ada.getByLabel('Projector link').inputValue();
  await button(ada, 'Close').click();
  const projector = await visit('about:blank');
  const frames: string[] = [];
  projector.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await projector.goto(address.replace(/.*\/p\//, `${new URL(link).origin}/p/`).toLowerCase());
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

  await ada.goto(link);
  await expect(ada.getByText('2 members')).toBeVisible();
  await button(ada, 'Projector').click();
  await button(ada, 'Revoke the link').click();
  await confirm(ada, 'Revoke the link');
  await expect(projector.getByText('has been revoked')).toBeVisible();
});

for (const players of [30, 120]) {
  test(`every name on the projector is large and whole, with ${players} players`, async ({
    visit,
    server,
  }) => {
    const teacher = await Remote.named(server, 'Mme Roy');
    const { club } = await teacher.request('POST', 'clubs', { name: 'Les Matous de 5e B' });
    const names = [
      'Éléonore',
      'Marie-Emmanuelle Hammoud',
      'Jean-Baptiste',
      'Zoé',
      'Mohammed A.',
      'Maximilien',
    ];
    for (let number = 0; number <= players; number++) {
      const pupil = await Remote.named(server, names[number % names.length]);
      await pupil.request('POST', `clubs/${club}/members`, {});
    }
    const { members } = await teacher.request('GET', `clubs/${club}`);
    const round = { game: 'quantum_cat', members: members.slice(1).map(({ id }) => id) };
    for (const { room } of (await teacher.request('POST', `clubs/${club}/rounds`, round)).tables)
      await teacher.request('PATCH', `clubs/${club}/tables/${room}`, { result: 'cat' });
    await teacher.request('POST', `clubs/${club}/rounds`, round);
    const { key } = await teacher.request('POST', `clubs/${club}/projector`, {});
    const page = await visit(`/p/${key}`);
    for (const [width, height] of [
      [1024, 768],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator('.live-board .qc-board').last().waitFor();
      if (process.env.LAYOUT_SHOTS)
        await page.screenshot({
          path: `${process.env.LAYOUT_SHOTS}/projector-${players}-${width}.png`,
        });
      const shown = await page.locator('bdi').evaluateAll((all) =>
        all.map((name) => {
          const { right, bottom } = name.getBoundingClientRect();
          const isWhole =
            name.scrollWidth <= name.clientWidth && right <= innerWidth && bottom <= innerHeight;
          return isWhole && Number.parseFloat(getComputedStyle(name).fontSize) >= innerHeight / 40;
        }),
      );
      expect(shown.length).toBeGreaterThan(15);
      expect(shown).not.toContain(false);
    }
  });
}
