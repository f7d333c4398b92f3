// The chat, and what people type into it and into their names.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, sitDown } from './play';
import { guest, invitation, match } from './remote-games';
import { fromMenu } from './seating';

const log = (page: Page) => page.locator('.chat-log');

async function say(page: Page, words: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(words);
  await page.keyboard.press('Enter');
}

test('a phrase is read in each language, marked until read, and hidden when muted', async ({
  takeOver,
  server,
}) => {
  const game = await match(server);
  const [zoe, max] = [await takeOver(game.zoe), await takeOver(game.max, PHONE)];
  const board = await max.locator('.qc-board').boundingBox();
  await fromMenu(zoe, 'Français');
  await button(zoe, 'Discussion').click();
  await button(zoe, 'Bonne chance\u00a0!').click();
  await button(max, 'Chat, 1 unread').click();
  await expect(log(max)).toHaveText('Zoé · Good luck!');
  expect(await max.locator('.qc-board').boundingBox()).toEqual(board);
  expect((await max.locator('.chat').boundingBox())?.y).toBeGreaterThanOrEqual(
    Number(board?.y) + Number(board?.height),
  );
  await expectAccessible(max);

  await say(max, 'x'.repeat(301));
  await expect(max.locator('.toast')).toContainText('1 to 300');
  await expect(max.getByRole('textbox', { name: 'Message' })).toHaveValue('x'.repeat(301));

  await max.reload();
  await button(max, 'Chat').click();
  await button(max, 'Mute the chat').click();
  await say(zoe, 'Miaou');
  await expect(log(zoe)).toContainText('Miaou');
  await say(max, 'Hush');
  await expect(log(max)).toContainText('Hush');
  await expect(log(max)).not.toContainText('Miaou');
  await button(max, 'Mute the chat').click();
  await expect(log(max)).toContainText('Miaou');
});

test('a line that reaches an open chat on an untouched page stays unread', async ({
  visit,
  server,
}) => {
  const game = await match(server);
  const max = await visit('about:blank');
  await max.clock.install();
  await game.max.handOver(max);
  await button(max, 'Chat').click();
  await max.clock.fastForward('01:00');
  game.zoe.send({ type: 'chat', text: 'Miaou' });
  await expect(log(max)).toContainText('Miaou');
  await max.reload();
  await expect(button(max, 'Chat, 1 unread')).toBeVisible();
});

test('on a phone, touching the board folds the chat away and keeps what was typed', async ({
  takeOver,
  server,
}) => {
  const zoe = await takeOver((await match(server)).zoe, PHONE);
  const message = zoe.getByRole('textbox', { name: 'Message' });
  await button(zoe, 'Chat').click();
  await message.fill('Half a th');
  await cell(zoe, 'e5').tap();
  await expect(message).toBeHidden();
  await expect(zoe.locator('[data-piece="cat"]')).toHaveAttribute('data-at', 'e5');
  await button(zoe, 'Chat').click();
  await expect(message).toHaveValue('Half a th');
});

test('the widest name leaves a line’s preview room for the message', async ({ visit, server }) => {
  const [player, name] = [await invitation(server), 'M'.repeat(24)];
  const page = await visit('about:blank', { ...PHONE, viewport: { width: 320, height: 568 } });
  await page.clock.install();
  await player.handOver(page);
  const speaker = await guest(server, page.url(), name);
  // A preview lasts only a few seconds.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2500);
  for (const text of ['Bravo', 'Good luck']) {
    speaker.send({ type: 'chat', text });
    const message = page.locator('.chat-peek').getByText(text);
    await expect(message).toBeInViewport({ ratio: 1 });
    expect(await message.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    // The first line is a spectator's, which has a mark too.
    if (!speaker.room?.you.seat) await speaker.sit();
  }
});

test.describe(() => {
  test.use({ provoked: /status of 4(00|22)/ });

  test('invisible, reversed, stacked and marked-up text stays text, in its box', async ({
    visit,
    takeOver,
    server,
  }) => {
    const MARKUP = '<img src=x><b>WWWWW</b>';
    const zoe = await takeOver(await invitation(server, {}, MARKUP), PHONE);
    const max = await visit(zoe.url(), PHONE);
    await sitDown(max, '\u200b\u3164\u2800');
    await expect(max.getByText('with something visible')).toBeVisible();
    await sitDown(max, `\u202eMax${'\u0301\u0489'.repeat(40)} שלום 🐭 WWWWWWWWWW`);
    await expect(max.locator('.qc-players')).toContainText(MARKUP);

    for (const page of [zoe, max]) await button(page, 'Chat').click();
    const lines = [
      '<script>alert(1)</script>',
      '\u202eabc',
      `Z${'\u0351'.repeat(200)}`,
      'W'.repeat(300),
    ];
    for (const [index, line] of lines.entries()) {
      await say(max, line);
      await expect(log(zoe).locator('p:not(.hint)')).toHaveCount(index + 1);
    }
    await expect(log(zoe)).toContainText(lines[0]);
    await expect(zoe.locator('#app').locator('img, script')).toHaveCount(0);
    expect(await zoe.locator('#app').innerText()).not.toMatch(/\u202e|\p{M}{5}/u);
    const spilling = await zoe
      .locator('html, .qc-players li, .chat-log p')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => box.className || box.tagName),
      );
    expect(spilling).toEqual([]);
  });
});
