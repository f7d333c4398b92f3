// Replays: the cat's trail after a game against the computer, the other tables, and saved files.
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { expectLoops, line, scores, tap } from './boucles-play';
import { PHONE, test } from './fixtures';
import { button, cellsWith, piece, playComputer, press, resign } from './play';
import { Remote } from './remote';
import { hunt, setUp } from './remote-maze';
import { places, played, train } from './shunt-play';

const slider = (page: Page) => page.getByRole('slider');

/** A replay plays by itself, so this stops it and goes back. */
async function rewind(page: Page) {
  await slider(page).press('Home');
  await expect(button(page, 'Play')).toBeVisible();
}

async function openReplay(page: Page) {
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await rewind(page);
}

test('after a game against the computer, the replay shows where the cat went', async ({
  visit,
  takeOver,
  server,
}) => {
  const cat = await Remote.named(server, 'Zoé');
  await cat.create({ game: 'quantum_cat', bot: 'easy', seat: 'cat' });
  await setUp(cat);
  while (await cat.myTurn()) await hunt(cat);
  const page = await takeOver(cat, PHONE);
  const lair = String(await piece(page, 'cat').getAttribute('data-at'));

  await openReplay(page);
  await page.keyboard.press('End');
  await expect(piece(page, 'cat')).toHaveAttribute('data-at', lair);
  const trail = await cellsWith(page, /on the cat’s trail/);
  expect(trail).toContain(lair);
  expect(trail.length).toBeGreaterThan(1);
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(piece(page, 'cat')).toBeVisible();
  await button(page, 'The mice').click();
  await expect(piece(page, 'cat')).toHaveCount(0);
  expect(await cellsWith(page, /trail|move here/)).toEqual([]);
  expect(await cellsWith(page, /in the cloud/)).not.toEqual([]);
  await expect(page.getByText('Your turn')).toHaveCount(0);

  await button(page, 'Share').click();
  await expect(page.getByLabel('Link to this replay')).toHaveValue(/\/r\/\w{12}\/games\/1$/);
  const friend = await visit(page.url());
  await expect(button(friend, 'Pause')).toBeVisible();
  await expect(friend.locator('[data-piece^="cheese"]')).toHaveCount(9);
  await expect(friend.locator('.qc-news')).toContainText('The cat played');
});

test('a duel replays on its own board', async ({ visit }) => {
  const page = await visit('/');
  await playComputer(page, 'Boucles');
  await expect(line(page)).toContainText('Your turn');
  await press(page, 'Place');
  await expect(line(page)).toContainText('Your turn');
  const reached = await scores(page);
  await resign(page);
  await openReplay(page);
  expect(await scores(page)).toEqual([0, 0]);
  await page.keyboard.press('End');
  await expect(line(page)).toContainText('resigned');
  expect(await scores(page)).toEqual(reached);
  await expectAccessible(page);
});

test('a key pressed the instant that a replay appears is obeyed', async ({ visit }) => {
  const page = await visit('play/boucles?board=classic');
  await tap(page, 'e1', 'b5');
  await resign(page);
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[type="range"]')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
      setTimeout(() => {
        document.body.dataset.obeyed = document.querySelector('input')?.value;
      });
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await expect(slider(page)).toHaveValue('3');
  expect(await page.evaluate(() => document.body.dataset.obeyed)).toBe('3');
});

test('a solitaire longer than one page of steps is shown to its end', async ({ visit }) => {
  const page = await visit('play/boucles?board=classic');
  await tap(page, 'e1', 'b5');
  await resign(page);
  await openReplay(page);
  await expectLoops(page, [93, 33, 13, 2, 1, 1, 1]);
  const file = await (await page.request.get(page.url().replace('/r/', '/api/rooms/'))).json();
  const turn = { seat: 'solo', action: { type: 'rotate', cell: 'e1', turns: 1 } };
  file.moves.push(...Array(261).fill(turn));

  await page.goto(new URL('/replay', page.url()).href);
  const buffer = Buffer.from(JSON.stringify(file));
  await page.getByLabel('Choose a file').setInputFiles({ name: 'long.json', mimeType: '', buffer });
  await expect(slider(page)).toHaveAttribute('max', String(file.moves.length + 1));
  await button(page, 'To the end').click();
  await expectLoops(page, [134, 6, 2, 1, 1]);
});

test.describe('a saved game', () => {
  test.use({ provoked: /status of 4\d\d/ });

  test('opens again from its file, and a damaged or foreign file says why not', async ({
    visit,
  }) => {
    const page = await visit('/play/shunt');
    const dealt = await train(page);
    await played(page, () => places(page).nth(5).click());
    const shunted = await train(page);
    await button(page, 'Finish').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();
    await openReplay(page);
    await button(page, 'Share').click();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download the game' }).click();
    const saved = await readFile(await (await download).path(), 'utf8');

    const other = await visit('/replay', PHONE);
    const choose = (buffer: Buffer) =>
      other.getByLabel('Choose a file').setInputFiles({ name: 'game.json', mimeType: '', buffer });
    await choose(Buffer.from('{"recipe": "soup"}'));
    await expect(other.locator('.problem')).toContainText(/not a .*replay/);
    await choose(Buffer.from(saved.replace('"index":5', '"index":13')));
    await expect(other.locator('.problem')).toContainText(/damaged.*Move 1 /);
    await expectAccessible(other);

    // As some editors save it.
    await choose(Buffer.from(`\ufeff${saved}`, 'utf16le'));
    await rewind(other);
    expect(await train(other)).toEqual(dealt);
    await other.keyboard.press('ArrowRight');
    await expect.poll(() => train(other)).toEqual(shunted);
    await expectAccessible(other);

    const dataTransfer = await other.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'game.json'));
      return dropped;
    }, saved);
    await other.dispatchEvent('main', 'drop', { dataTransfer });
    await expect(button(other, 'Pause')).toBeVisible();
  });
});
