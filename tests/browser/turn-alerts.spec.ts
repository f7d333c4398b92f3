// Being told that it is your turn, in a tab that you are not looking at.
import { expect, type Page } from '@playwright/test';
import { test } from './fixtures';
import { receipted, taps } from './play';
import { WHOLE_CHROMIUM } from './playwright.config';
import { match } from './remote-games';
import { confirm, fromMenu } from './seating';

test.use(WHOLE_CHROMIUM);

const WAYS_AWAY: Record<string, (page: Page) => Promise<unknown>> = {
  'behind another window': (page) => page.evaluate('document.hasFocus = () => false'),
  'left untouched': (page) => page.clock.fastForward('01:00'),
};

for (const [way, goAway] of Object.entries(WAYS_AWAY)) {
  test(`my turn shows in a tab ${way}, and sounds and notifies if I ask`, async ({
    visit,
    server,
  }) => {
    const game = await match(server);
    const max = await visit('about:blank', { permissions: ['notifications'] });
    await max.clock.install();
    await game.max.handOver(max);
    await fromMenu(max, 'Settings');
    await max.getByLabel('Play a sound').check();
    await max.getByLabel('Show a notification').click();
    await expect(max.getByLabel('Show a notification')).toBeChecked();
    await confirm(max, 'Close');
    await expect(max).toHaveTitle('Quantum Cat · Tablée');

    const heard: string[] = [];
    await max.exposeFunction('hear', (what: string) => heard.push(what));
    await max.evaluate(`
    OscillatorNode.prototype.stop = () => hear('note');
    ServiceWorkerRegistration.prototype.showNotification = (_, { body }) => hear(body);
  `);
    await goAway(max);
    await game.zoe.act({ type: 'hide', cell: 'e5' });
    await expect(max).toHaveTitle('Your turn · Quantum Cat · Tablée');
    await expect(max.locator('link[rel="icon"]')).toHaveAttribute('href', 'favicon-turn.svg');
    await expect.poll(() => heard).toEqual(['note', 'note', 'It is your turn in Quantum Cat.']);
    for (let mouse = 0; mouse < 4; mouse++) {
      await taps(max, 'place').first().click();
      await receipted(max);
    }
    await expect(max.locator('link[rel="icon"]')).toHaveAttribute('href', 'favicon.svg');
  });
}
