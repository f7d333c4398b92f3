// Tabs, dead sockets, sleeping pages and wrong clocks, as a player sees them.
import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';
import { button, cell, prompt, taps } from './play';
import { invitation, match, opponent, TIMED } from './remote-games';
import { badge } from './seating';

const presence = (page: Page, seat: string) => badge(page, seat).locator('.presence');

async function catSeconds(page: Page): Promise<number> {
  const [minutes, seconds] = (await badge(page, 'cat').getByRole('timer').innerText()).split(':');
  return Number(minutes) * 60 + Number(seconds);
}

test('two tabs both follow the game, and closing one leaves the player present', async ({
  takeOver,
  server,
}) => {
  const game = await match(server);
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max)];
  const second = await max.context().newPage();
  await second.goto(game.room);
  await second.locator('.qc-table').waitFor();
  await cell(zoe, 'e5').click();
  for (const tab of [max, second]) await expect(prompt(tab)).toContainText('Put a mouse');

  await second.close();
  await taps(max, 'place').first().click();
  await expect(zoe.locator('[data-piece="mee"]')).toBeVisible();
  await expect(presence(zoe, 'mice')).toHaveText('here');
  await max.close();
  await expect(presence(zoe, 'mice')).toHaveText('reconnecting');
});

test('a page whose socket looks open but is dead recovers, and shows as present', async ({
  visit,
  server,
  takeOver,
}) => {
  const game = await match(server);
  const [zoe, max] = [await takeOver(game.zoe), await visit('about:blank')];
  let cut = async () => {};
  await max.clock.install();
  await max.routeWebSocket(/ws$/, (socket) => {
    const far = socket.connectToServer();
    cut = async () => {
      socket.onMessage(() => {});
      far.onClose(() => {});
      await far.close();
    };
  });
  await game.max.handOver(max);
  await cut();
  await expect(presence(zoe, 'mice')).toHaveText('reconnecting');
  await cell(zoe, 'e5').click();
  await expect(max.getByText('Reconnecting')).toBeHidden();

  // Ten minutes of sleep, then the wait for an answer that never comes.
  await max.clock.fastForward('10:00');
  await max.clock.runFor(7000);
  await expect(presence(zoe, 'mice')).toHaveText('here');
  await expect(prompt(max)).toContainText('Put a mouse');
});

test('a wrong date and a suspended page leave the clock as the server has it', async ({
  visit,
  takeOver,
  server,
}) => {
  const game = await match(server, TIMED);
  const [zoe, max] = [await takeOver(game.zoe), await visit('about:blank')];
  await max.clock.install({ time: '2001-01-01T00:00:00Z' });
  await game.max.handOver(max);
  const gap = async () => Math.abs((await catSeconds(max)) - (await catSeconds(zoe)));
  await expect.poll(gap).toBeLessThanOrEqual(1);

  // Asleep, a page's timers stand still while its date runs on.
  await max.clock.pauseAt((await max.evaluate(() => Date.now())) + 1000);
  const frozen = await catSeconds(max);
  await expect.poll(() => catSeconds(zoe), { intervals: [200] }).toBeLessThan(frozen - 3);
  await max.clock.setSystemTime('2001-01-01T01:00:00Z');
  await max.clock.resume();
  await expect.poll(gap).toBeLessThanOrEqual(1);
});

test('the win can be claimed once the wait is over, and the server has the last word', async ({
  visit,
  server,
}) => {
  const game = await match(server, TIMED);
  const zoe = await visit('about:blank');
  await zoe.clock.install();
  await game.zoe.handOver(zoe);
  game.max.leave();
  await expect(presence(zoe, 'mice')).toHaveText('reconnecting');
  await zoe.clock.fastForward(30_000);
  await expect(presence(zoe, 'mice')).toHaveText('away');
  await expect(zoe.locator('.offer')).toContainText(/Claim the win in 0:[123]\d/);
  await zoe.clock.fastForward(30_000);
  await button(zoe, 'Claim the win').click();
  // Only the page's minute has passed.
  await expect(zoe.locator('.toast')).toContainText('for a minute');
});

test('a link preview takes no seat, even one that runs the page', async ({
  visit,
  request,
  takeOver,
  server,
}) => {
  const zoe = await takeOver(await invitation(server));
  const room = zoe.url();
  expect((await request.get(room)).ok()).toBe(true);
  const preview = await visit(room);
  await expect(zoe.getByRole('button', { name: /^Remove / })).toBeVisible();
  await expect(preview.locator('.seat.free')).toHaveCount(1);
  await opponent(server, room);
  await expect(zoe.locator('.qc-players')).toContainText('Max');
});
