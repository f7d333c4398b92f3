// Arriving on a page: by a shared invite, by a link that an app has changed, or with a translator.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, sitDown } from './play';
import { invitation, match, TIMED } from './remote-games';
import { passTurn, setUp } from './remote-maze';
import { badge, box, fromMenu, goHome, host } from './seating';

test('the invite goes to the share sheet, and is copied if the sheet fails', async ({
  visit,
  server,
}) => {
  const zoe = await visit('about:blank', PHONE);
  const shared: unknown[] = [];
  const outcomes = ['AbortError', 'NotAllowedError'];
  await zoe.exposeFunction('sheet', (data: unknown) => outcomes[shared.push(data) - 1]);
  await zoe.addInitScript(`navigator.share = async (data) => {
    throw new DOMException('', await sheet(data));
  }`);
  await (await invitation(server)).handOver(zoe);
  const field = zoe.getByLabel('Invite link', { exact: true });
  await expect(field).toHaveValue(/\/r\//);
  await expectAccessible(zoe);

  await button(zoe, 'Send the invite').click();
  const text = 'Come and play with me! Your seat is waiting:';
  await expect.poll(() => shared).toEqual([{ text, url: await field.inputValue() }]);
  await expect(button(zoe, 'Copy')).toBeVisible();
  await button(zoe, 'Send the invite').click();
  await expect(button(zoe, 'Copied')).toBeVisible();
});

test('a link opens whatever apps and punctuation add to it', async ({ visit, server }) => {
  const room = (await invitation(server)).url;
  const page = await visit('about:blank');
  for (const [url, shown] of [
    [`${room}).`, '.waiting-room'],
    [`${room}/?si=x&fbclid=y#_=_`, '.waiting-room'],
    [`${room}&utm_source=z`, '.waiting-room'],
    ['/play/boucles?board=classic&mc_cid=1', '.bc-table'],
    ['/play/shunt?daily=true.', '.sh-table'],
    ['/daily/shunt!', '.daily-page'],
  ]) {
    await page.goto(new URL(url, server.origin).href);
    await expect(page.locator(shown), url).toBeVisible();
  }
});

test('the focus goes to the heading of each page that is entered', async ({ visit }) => {
  const [zoe, max] = [await visit('/'), await visit('about:blank')];
  const focused = (page: Page, name: string) =>
    expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
  await fromMenu(zoe, 'Settings');
  await focused(zoe, 'Settings');
  await goHome(zoe);
  await focused(zoe, 'Pull up a chair');
  await box(zoe, 'Shunt').getByRole('link', { name: 'Daily leaderboard' }).click();
  await focused(zoe, 'Daily Shunt');
  await zoe.goBack();
  await max.goto(await host(zoe, 'Zoé'));
  await focused(zoe, 'Invite a friend');
  await focused(max, 'There is a seat for you');
  await sitDown(max, 'Max');
  for (const page of [zoe, max]) await focused(page, 'Quantum Cat');
});

/** Translates all new text into capitals, replacing text nodes in one of the ways that browsers do. */
function translateForEver(way: string) {
  const mine = new WeakSet<Node>();
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found: Text[] = [];
    while (walker.nextNode()) found.push(walker.currentNode as Text);
    const fresh = found.filter((node) => node.data.trim() && !mine.has(node));
    for (const node of fresh) {
      if (!node.parentNode) continue;
      let text = node.data;
      while (way === 'merging' && node.nextSibling instanceof Text) {
        text += node.nextSibling.data;
        node.nextSibling.remove();
      }
      const translation = new Text(text.toUpperCase());
      mine.add(translation);
      if (way === 'merging') node.replaceWith(translation);
      else {
        const font = document.createElement('font');
        font.append(translation);
        node.before(font);
        node.remove();
      }
    }
  };
  setInterval(translate, 50);
}

test('live text stays live under a translator that wraps or merges text nodes', async ({
  visit,
  server,
}) => {
  const { zoe, max, room } = await match(server, TIMED);
  const plain = await visit(room);
  await button(plain, 'Log').click();
  const translations = [];
  for (const way of ['wrapping', 'merging']) {
    const translated = await visit(room);
    translations.push(translated);
    await translated.locator('.qc-table').waitFor();
    await translated.evaluate(translateForEver, way);
    const clock = badge(translated, 'cat').getByRole('timer');
    await expect(translated.locator('h1')).toHaveText('QUANTUM CAT');
    await expect(clock).not.toHaveText(await clock.innerText());
    await expect(clock).toHaveText(/^\D*\d:\d\d\D*$/);
    await button(translated, 'LOG').click();
  }

  await Promise.all([setUp(zoe), setUp(max)]);
  await passTurn(zoe);
  await plain.locator('[data-phase="mice_turn"]').waitFor();
  for (const part of ['.qc-prompt', '.qc-news', '.qc-log']) {
    const expected = String(await plain.locator(part).textContent()).toUpperCase();
    for (const translated of translations)
      await expect(translated.locator(part)).toHaveText(expected);
  }
});
