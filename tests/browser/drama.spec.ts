// The cat's turn as the mice see it, with motion and sound on.
import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './fixtures';
import { button, cell, piece, prompt, receipted } from './play';
import { atCatsTurn, type Match } from './remote-games';
import { hunt, passTurn, walkTowards } from './remote-maze';
import type { Server } from './server';

const MOVING = { ...PHONE, reducedMotion: 'no-preference' } as const;

declare const window: { shown: string[]; notes: number; OscillatorNode: typeof OscillatorNode };

/** The cat's turn, with a mouse in its reach. */
async function beforeAPounce(server: Server): Promise<Match> {
  const game = await atCatsTurn(server, { options: { maze: 12, setup: 'instant' } });
  await hunt(game.zoe);
  await walkTowards(game.max, String(game.zoe.scene.view.cat));
  await game.zoe.myTurn();
  return game;
}

/** Notes each change to the effect, news, score and prompt, and when the title says "Your turn". */
function watch(page: Page) {
  return page.evaluate(() => {
    window.shown = [];
    let last = '';
    const note = () => {
      const effect = document.querySelector<SVGElement>('[data-flash]')?.dataset.flash ?? 'still';
      const texts = ['.qc-news', '.qc-score', '.qc-prompt b'].map(
        (part) => document.querySelector(part)?.textContent,
      );
      const line = [effect, ...texts].join(' | ');
      if (line !== last) window.shown.push(line);
      last = line;
      if (document.title.startsWith('Your turn') && !window.shown.includes('title'))
        window.shown.push('title');
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document, changes);
    note();
  });
}

test('the caption, the score, the prompt, the title and the chime wait for the pounce', async ({
  server,
  takeOver,
}) => {
  const { zoe, max } = await beforeAPounce(server);
  const mice = await takeOver(max, MOVING);
  await mice.evaluate(() => {
    window.notes = 0;
    window.OscillatorNode = class extends OscillatorNode {
      start(when?: number) {
        window.notes++;
        if (this.frequency.value === 659) window.shown?.push('chime');
        super.start(when);
      }
    };
  });
  await button(mice, 'Sound').tap();
  const chime = await mice.evaluate(() => window.notes);
  await watch(mice);
  await hunt(zoe);
  await expect(mice).toHaveTitle(/^Your turn/);
  await expect.poll(() => mice.evaluate(() => window.shown)).toContain('chime');

  const before = 'Round 1. The mice moved. | 0/4 | Zoé to play.';
  const shown = await mice.evaluate(() => window.shown);
  expect(shown.splice(-2).sort()).toEqual(['chime', 'title']);
  expect(shown).toEqual([
    ...['still', 'token', 'spread', 'still', 'mouse_eaten'].map((it) => `${it} | ${before}`),
    'still | Round 2. The cat played a 2. It caught a mouse! | 1/4 | Your turn.',
  ]);
  expect(await mice.evaluate(() => window.notes)).toBeGreaterThan(2 * chime);
});

test('a hidden tab says at once that the turn has come', async ({ server, takeOver }) => {
  const { zoe, max } = await beforeAPounce(server);
  const mice = await takeOver(max, MOVING);
  await expect(prompt(mice)).toContainText('Zoé to play');
  await mice.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  // The drama stands still, as a hidden tab's timers may.
  await mice.evaluate('performance.now = () => 0');
  await hunt(zoe);
  await expect(mice).toHaveTitle(/^Your turn/);
  await expect(mice.locator('.qc-news')).not.toContainText('caught');
});

test('a tap skips it and plays nothing, and Milton fades once he may have moved', async ({
  server,
  takeOver,
}) => {
  const { zoe, max } = await beforeAPounce(server);
  const mice = await takeOver(max, MOVING);
  await mice.clock.install();
  await mice.clock.pauseAt(Date.now() + 1000);
  await hunt(zoe);
  await mice.locator('[data-flash="token"]').waitFor({ state: 'attached' });
  await expect(mice.locator('.qc-news')).not.toContainText('caught');
  await cell(mice, 'h7').tap();
  await expect(mice.locator('.qc-news')).toContainText('It caught a mouse!');
  await expect(button(mice, /^Pass/)).toContainText('3 points unused');
  await expect(prompt(mice)).toContainText('Tap a cheese or a dot');
  await expect(cell(mice, 'h7')).toHaveAccessibleName(/move here/);

  const lair = String(zoe.scene.view.cat);
  await expect(piece(mice, 'cat')).toHaveAttribute('data-at', lair);
  await mice.clock.resume();
  await button(mice, /^Pass/).tap();
  await passTurn(zoe);
  await expect(mice.locator('.qc-news')).toContainText('It caught nobody.');
  await receipted(mice);
  await expect(piece(mice, 'cat')).toHaveCount(0);
  await expect(piece(mice, 'seen')).toHaveAttribute('data-at', lair);
  await expect(piece(mice, 'seen')).toHaveText('2');
});
