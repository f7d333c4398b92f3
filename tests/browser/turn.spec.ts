// An ordinary turn of Quantum Cat: how few taps it takes, and what a tap shows before its receipt.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { test } from './fixtures';
import {
  button,
  cell,
  cellsWith,
  finish,
  piece,
  playComputer,
  press,
  prompt,
  receipted,
  taps,
} from './play';
import { atCatsTurn } from './remote-games';
import { passTurn } from './remote-maze';
import type { Server } from './server';
import { Wire } from './wire';

const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const LAID = { options: { maze: 7, setup: 'instant' } };

async function atMicesTurn(server: Server) {
  const game = await atCatsTurn(server, LAID);
  await passTurn(game.zoe);
  await game.max.myTurn();
  const { reach } = game.max.scene.view;
  const rivals = (to: string) => reach.filter((it) => it.to === to);
  const taken = game.max.scene.view.mice.map(({ cell }) => cell);
  const free = reach.filter(({ to }) => !taken.includes(to));
  return { ...game, rivals, free, own: free.filter(({ to }) => rivals(to).length === 1) };
}

async function expectNoScrolling(page: Page) {
  for (const part of ['players', 'news', 'board', 'prompt', 'tray'])
    await expect(page.locator(`.qc-${part}`)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
}

test('the first move against the computer is two taps from the home page', async ({ visit }) => {
  const page = await visit('/', SMALL_PHONE);
  const wire = await Wire.of(page);
  await playComputer(page, 'Quantum Cat');
  await taps(page, 'place')
    .or(page.getByRole('button', { name: /move here, \d/ }))
    .first()
    .tap();
  await expect.poll(() => wire.sent[0]).toMatch(/^(hide|move)$/);
});

test('the cat taps where to go and confirms a token, the smallest or a bluff', async ({
  server,
  takeOver,
}) => {
  const { zoe, max } = await atCatsTurn(server, LAID);
  const cat = await takeOver(zoe, SMALL_PHONE);
  await expect(finish(cat)).toHaveText('Pass');
  for (const token of [1, 2, 4])
    expect(await cellsWith(cat, new RegExp(`with the ${token}`))).not.toEqual([]);
  const [goal = ''] = await cellsWith(cat, /with the 2/);
  await cell(cat, goal).tap();
  await expect(piece(cat, 'cat')).toHaveAttribute('data-at', goal);
  await expect(cat.locator('.qc-token')).toHaveText([/Go/, /Bluff/]);
  await expect(cat.locator('.qc-token.primary')).toHaveAccessibleName('Paw token 2: Go');
  await expectNoScrolling(cat);
  await expectAccessible(cat);
  await button(cat, 'Paw token 4: Bluff').tap();
  await max.myTurn();
  expect(max.scene.view.paws.map(({ face_up }) => face_up)).toEqual([true, true, false]);
  await expect(piece(cat, 'cat')).toHaveAttribute('data-at', goal);
});

test('a tap sends the mouse that can get there, and asks only if several can', async ({
  server,
  takeOver,
}) => {
  const { max, own, free, rivals } = await atMicesTurn(server);
  const mice = await takeOver(max, SMALL_PHONE);
  await expect(finish(mice)).toHaveText('Pass 3 points unused');
  await expectNoScrolling(mice);

  const shared = free.find(({ to, meal }) => rivals(to).length > 1 && !meal);
  await cell(mice, String(shared?.to)).tap();
  await expect(prompt(mice).getByRole('button')).toHaveCount(rivals(String(shared?.to)).length);
  await expectAccessible(mice);
  await prompt(mice).getByRole('button').first().tap();
  await expect(piece(mice, String(shared?.mouse))).toHaveAttribute('data-at', String(shared?.to));
  await press(mice, 'Undo');

  // Even with another mouse chosen, and after that one has moved.
  const meal = own.find(({ meal, cost }) => meal && cost < 3);
  const step = own.find(
    ({ mouse, cost, meal: eats }) => mouse !== meal?.mouse && cost === 1 && !eats,
  );
  await cell(mice, String(step?.to)).tap();
  await expect(finish(mice)).toHaveText('End turn 2 points unused');
  await cell(mice, String(step?.to)).tap();
  await cell(mice, String(meal?.to)).tap();
  await expect(piece(mice, String(meal?.mouse))).toHaveAttribute('data-at', String(meal?.to));
  await expect(mice.locator('[data-piece^="cheese"]')).toHaveCount(8);
  await expect(mice.locator('[data-mood="chewing"]')).toHaveCount(1);

  await press(mice, 'Undo');
  await expect(mice.locator('[data-piece^="cheese"]')).toHaveCount(9);
  await press(mice, /^Eat \(/);
  await expect(mice.locator('[data-piece^="cheese"]')).toHaveCount(8);
});

test('a move starts before its receipt, and the taps that follow it are kept', async ({
  server,
  takeOver,
}) => {
  const { zoe, max, own } = await atMicesTurn(server);
  const mice = await takeOver(max, SMALL_PHONE);
  const wire = await Wire.of(mice);
  const step = own.find(({ cost, meal }) => cost === 1 && !meal);
  await expect(prompt(mice)).toContainText('Your turn');
  await mice.clock.install();
  await mice.clock.pauseAt(Date.now() + 1000);
  wire.hold();
  await cell(mice, String(step?.to)).tap();
  await expect(piece(mice, String(step?.mouse))).toHaveAttribute('data-at', String(step?.to));
  await expect(mice.locator('.qc-news')).not.toContainText('The mice moved');
  await finish(mice).tap();
  expect(wire.sent).toEqual(['move']);
  wire.release();
  await zoe.myTurn();
  expect(wire.sent).toEqual(['move', 'end_turn']);
});

test('a move that is refused goes back', async ({ server, visit }) => {
  const { max, own } = await atMicesTurn(server);
  const mice = await visit('about:blank', SMALL_PHONE);
  let refuse = () => {};
  await mice.routeWebSocket(/ws$/, (near) => {
    const far = near.connectToServer();
    near.onMessage((frame) => {
      if (!String(frame).includes('"act"')) return far.send(frame);
      refuse = () => far.send(String(frame).replace(/"to":"\w+"/, '"to":"nowhere"'));
    });
  });
  await max.handOver(mice);
  const step = own.find(({ meal }) => !meal);
  const mouse = piece(mice, String(step?.mouse));
  const start = String(await mouse.getAttribute('data-at'));
  await cell(mice, String(step?.to)).tap();
  await expect(mouse).toHaveAttribute('data-at', String(step?.to));
  await expect(async () => {
    refuse();
    await expect(mouse).toHaveAttribute('data-at', start, { timeout: 1000 });
  }).toPass();
  await receipted(mice);
  await expect(finish(mice)).toHaveText('Pass 3 points unused');
});
