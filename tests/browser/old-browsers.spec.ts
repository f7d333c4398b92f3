// What a browser sees that is too old, and one that is just new enough. Chromium plays both parts.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button } from './play';
import { train } from './shunt-play';

const WITHOUT_DIALOGS = 'delete window.HTMLDialogElement';
const WITHOUT_HAS = `CSS.supports = (condition) => !condition.includes(':has')`;

for (const [locale, lack, heading] of [
  ['fr-CA', WITHOUT_DIALOGS, 'Ce navigateur est trop ancien'],
  ['ja-JP', WITHOUT_HAS, 'This browser is too old'],
] as const) {
  test(`an old browser in ${locale} is told so, and no player is made for it`, async ({
    visit,
    server,
  }) => {
    const page = await visit('about:blank', { ...PHONE, locale });
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.addInitScript(lack);
    await page.goto(`${server.origin}/r/ABCD2345WXYZ`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.getByRole('main')).toContainText('Safari 15.4');
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);
    await expectAccessible(page);
  });
}

test('a browser that cannot even run the client is told so too', async ({ visit, server }) => {
  const page = await visit('about:blank', PHONE);
  await page.addInitScript(WITHOUT_DIALOGS);
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.goto(server.origin);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This browser is too old');
});

test('a game is played and replayed without what Safari 15.4 lacks', async ({ visit, server }) => {
  const page = await visit('about:blank', PHONE);
  await page.addInitScript(`
    delete AbortSignal.timeout;
    delete AbortSignal.any;
    delete Navigator.prototype.userActivation;
    delete HTMLElement.prototype.inert;
    delete HTMLFormElement.prototype.requestSubmit;
    delete Object.groupBy;
    delete Promise.withResolvers;
    delete URL.canParse;
    delete window.Notification;
    delete window.requestIdleCallback;
    for (const name of ['toReversed', 'toSorted', 'toSpliced', 'with']) delete Array.prototype[name];
  `);
  await page.goto(server.origin);
  await button(page, 'Free play').tap();
  const dealt = await train(page);
  await button(page, 'Finish').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).tap();
  await page.getByRole('link', { name: 'Watch the replay' }).tap();
  await expect(page.getByRole('slider')).toHaveValue('1');
  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('slider')).toHaveValue('0');
  expect(await train(page)).toEqual(dealt);
});
