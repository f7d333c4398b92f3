// Quantum Cat from the invitation to the rematch, played by clicking.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import {
  approach,
  button,
  cell,
  cellsWith,
  endTurn,
  finish,
  hostAsCat,
  hunt,
  labels,
  MICE,
  piece,
  press,
  preview,
  prompt,
  sitDown,
} from './play';
import { Remote } from './remote';
import { huntAllButOne, hunt as huntRemotely, setUp } from './remote-maze';

/** A draft that only the cat sees, that can be taken back, and that outlasts a reload. */
async function draftARotation(cat: Page, mice: Page) {
  const before = await labels(cat);
  const seenByMice = await labels(mice);
  await preview(cat, 'north-west', 'Clockwise');
  await press(cat, 'Paw token 4');
  const draft = await labels(cat);
  expect(await labels(mice)).toEqual(seenByMice);
  await cat.reload();
  await expect(finish(cat)).toContainText('3 points unused');
  expect(await labels(cat)).toEqual(draft);
  await press(cat, 'Undo');
  await press(cat, 'Undo');
  expect(await labels(cat)).toEqual(before);
}

test('two friends play to the end before a spectator, then swap sides', async ({ visit }) => {
  const cat = await visit('/');
  const room = await hostAsCat(cat, 'Zoé');
  const watcher = await visit(room, { reducedMotion: 'no-preference', ...PHONE });
  await expect(watcher.locator('.spectators')).toContainText('(you)');
  const mice = await visit(room, PHONE);
  await sitDown(mice, '<b>Max</b>');
  await expect(cat.locator('.qc-players')).toContainText('<b>Max</b>');
  await expect(cat.locator('.spectators .tag')).toHaveCount(1);

  await cell(cat, 'e5').click();
  await expect(mice.locator('[data-piece^="cheese"]')).toHaveCount(9);
  await draftARotation(cat, mice);
  await endTurn(cat);

  await expect(prompt(mice)).toContainText('Your turn');
  await expect(piece(mice, 'cat')).toHaveCount(0);
  await expect(watcher.locator('.qc-news')).toContainText('The cat played a 1.');

  const standIns = [await Remote.standingIn(cat), await Remote.standingIn(mice)] as const;
  await huntAllButOne(...standIns);
  const survivors = standIns[1].scene.view.mice.map(({ cell }) => cell).sort();
  for (const page of [cat, mice])
    await expect.poll(async () => (await cellsWith(page, MICE)).sort()).toEqual(survivors);

  // Obliging mice walk towards the cat, which keeps the game short.
  while ((await cat.locator('.qc-ending').count()) === 0) {
    await expect(prompt(mice)).toContainText('Your turn');
    await approach(mice, [String(await piece(cat, 'cat').getAttribute('data-at'))], 'wall');
    await endTurn(mice);
    await hunt(cat);
  }

  await expect(cat.locator('.qc-ending')).toContainText('You win!');
  for (const page of [mice, watcher]) {
    await expect(page.locator('.qc-ending')).toContainText('Zoé wins');
    await expect(piece(page, 'cat')).toBeVisible();
    expect(await cellsWith(page, /on the cat’s trail/)).toContain('e5');
  }

  await button(mice, 'Rematch, sides swapped').click();
  await button(cat, 'Accept the rematch').click();
  await expect(prompt(mice)).toContainText('Hide Milton');
  await expect(cat.locator('[data-side="mice"]')).toContainText('Zoé');
  await expect(watcher.locator('.qc-news')).toContainText('The cat wins by');
  await button(watcher, 'Log').tap();
  await expect(watcher.locator('.qc-log')).toContainText('Nothing has happened yet.');
});

test('a win against the computer offers its next level', async ({ takeOver, server }) => {
  const cat = await Remote.named(server, 'Zoé');
  const game = {
    game: 'quantum_cat',
    options: { setup: 'instant' },
    bot: 'easy',
    seat: 'cat',
  } as const;
  // Now and then the easy mice win, or none has a close call.
  do {
    (await cat.create(game)).send({ type: 'aids', on: true });
    await setUp(cat);
    while (await cat.myTurn()) await huntRemotely(cat);
  } while (cat.state?.outcome?.winner !== 'cat' || !cat.scene.view.hindsight?.closest_call);
  const page = await takeOver(cat, PHONE);
  await expect(page.locator('.qc-call')).toContainText(/Milton in round \d+/);
  expect(await cellsWith(page, /closest call/)).toHaveLength(1);
  await expectAccessible(page);
  await button(page, 'Next: Medium').tap();
  await expect(page.locator('[data-side="mice"]')).toContainText('Robot (medium)');
  await expect(prompt(page)).toContainText('Hide Milton');
});
