// Quantum Cat from the invitation to the rematch, played by clicking.
import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './fixtures';
import {
  approach,
  button,
  cell,
  cellsWith,
  hostAsCat,
  hunt,
  labels,
  MICE,
  pickToken,
  piece,
  press,
  prompt,
  quickSetUp,
  receipted,
  sitDown,
  taps,
} from './play';
import { Remote } from './remote';
import { atMicesTurn } from './remote-games';
import { huntAllButOne } from './remote-maze';

async function tryARotation(cat: Page, mice: Page) {
  const before = await labels(cat);
  const seenByMice = await labels(mice);
  await button(cat, 'Rotate').click();
  const arrow = button(cat, 'Turn the north-west tile clockwise');
  await arrow.hover();
  await expect(prompt(cat)).toContainText('Turn the north-west tile clockwise?');
  const previewed = await cellsWith(cat, /wall to the north/);
  // The second half of a double click lands on the board, and must do nothing.
  await arrow.dblclick();
  await receipted(cat);
  expect(await cellsWith(cat, /wall to the north/)).toEqual(previewed);
  expect(await labels(cat)).not.toEqual(before);
  expect(await labels(mice)).toEqual(seenByMice);
  await press(cat, 'Undo');
  expect(await labels(cat)).toEqual(before);
}

async function reloadInMidTurn(cat: Page) {
  await cat
    .getByRole('button', { name: /move here, 1 point/ })
    .first()
    .click();
  await receipted(cat);
  const draft = await labels(cat);
  await cat.reload();
  await expect(cat.locator('.qc-points')).toHaveText('3 points');
  expect(await labels(cat)).toEqual(draft);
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
  await quickSetUp(cat, mice);
  await pickToken(cat);
  await tryARotation(cat, mice);
  await reloadInMidTurn(cat);
  await press(cat, 'End turn');

  await expect(prompt(mice)).toContainText('Your turn');
  await expect(button(mice, 'End turn')).toBeInViewport({ ratio: 1 });
  await expect(mice.locator('.qc-board')).toBeInViewport({ ratio: 1 });
  await expect(watcher.locator('.qc-log')).toContainText('Milton played the 4.');

  const expectCatUnseen = async () => {
    await expect(prompt(mice)).toContainText('Your turn');
    for (const page of [mice, watcher]) await expect(piece(page, 'cat')).toHaveCount(0);
  };
  const standIns = [await Remote.standingIn(cat), await Remote.standingIn(mice)] as const;
  await huntAllButOne(...standIns, expectCatUnseen);
  const survivors = standIns[1].scene.view.mice.map(({ cell }) => cell).sort();
  for (const page of [cat, mice])
    await expect.poll(async () => (await cellsWith(page, MICE)).sort()).toEqual(survivors);

  // Obliging mice walk towards the cat, which keeps the game short.
  while ((await cat.locator('.qc-ending').count()) === 0) {
    await expectCatUnseen();
    await taps(mice, 'select').first().click();
    await approach(mice, [String(await piece(cat, 'cat').getAttribute('data-at'))], 'wall');
    await press(mice, 'End turn');
    await pickToken(cat);
    await hunt(cat);
  }

  await expect(cat.locator('.qc-ending')).toContainText('You win!');
  for (const page of [mice, watcher]) {
    await expect(page.locator('.qc-ending')).toContainText('Zoé wins');
    await expect(piece(page, 'cat')).toBeVisible();
  }

  await button(mice, 'Rematch, sides swapped').click();
  await button(cat, 'Accept the rematch').click();
  await expect(prompt(mice)).toContainText('Hide Milton');
  await expect(cat.locator('[data-side="mice"]')).toContainText('Zoé');
  await expect(watcher.locator('.qc-log')).toContainText('Nothing has happened yet.');
});

test('a tap on a cheese eats it, unless the player would rather not', async ({
  takeOver,
  server,
}) => {
  const game = await atMicesTurn(server);
  const [cat, mice] = [await takeOver(game.zoe), await takeOver(game.max)];
  const cheeses = mice.locator('[data-piece^="cheese"]');

  const target = String(await taps(mice, 'meal').first().getAttribute('data-cell'));
  await mice.getByLabel('Eat on arrival').uncheck();
  await cell(mice, target).click();
  await expect(button(mice, /^Eat the cheese/)).toBeVisible();
  await expect(cheeses).toHaveCount(9);
  await press(mice, 'Undo');

  await mice.getByLabel('Eat on arrival').check();
  await cell(mice, target).click();
  await expect(cheeses).toHaveCount(8);
  await expect(cat.locator('.qc-log')).toContainText(`ate the cheese on ${target}`);
});
