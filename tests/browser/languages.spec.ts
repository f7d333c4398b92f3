// The language that a page picks and loads, the operator's notice, and printed rules.
import { readdirSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, proposed, receipted } from './play';
import { Remote } from './remote';
import { atCatsTurn, DUEL, invitation, match } from './remote-games';
import { fromMenu } from './seating';

const LANGUAGES = readdirSync(new URL('../../client/locales', import.meta.url));

const textFetched = (page: Page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /assets\/([a-z]{2}_[a-z-]+)-[\w-]{8}\.js/.exec(name)?.[1] ?? []),
  );

for (const [locale, language, date] of [
  ['de-AT', 'de', /\d+\. Jänner \d{4}/],
  ['es-MX', 'es', /\d+ de enero de \d{4}/],
  ['en-US', 'en', /January \d+, \d{4}/],
  ['ja-JP', 'en', /January/],
] as const) {
  test(`a browser in ${locale} loads only ${language}, with its own dates`, async ({
    visit,
    server,
  }) => {
    await server.kill();
    server.passTime(
      Math.round((Date.UTC(new Date().getFullYear() + 1, 0, 15) - Date.now()) / 1000),
    );
    await server.start();
    const page = await visit('/daily/shunt', { locale });
    await expect(page.locator('main')).toContainText(date);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    const fetched = await textFetched(page);
    expect(fetched).toContain(`${language}_first`);
    expect(fetched.filter((file) => !file.startsWith(language))).toEqual([]);
  });
}

test('a cat in German and mice in Spanish play, and either changes language in mid-game', async ({
  takeOver,
  server,
}) => {
  const { zoe, max } = await atCatsTurn(server);
  const cat = await takeOver(zoe, { ...PHONE, locale: 'de-DE' });
  const mice = await takeOver(max, { ...PHONE, locale: 'es-ES' });
  await expect(cat.locator('.qc-prompt')).toContainText('Dein Zug');
  await cat.locator('[data-tap="move"]').first().click();
  await proposed(cat).click();
  await receipted(cat);
  await expect(mice.locator('.qc-prompt')).toContainText('Te toca');
  await expectAccessible(mice);
  await button(cat, 'Menü').click();
  await button(cat, 'Español').click();
  await expect(button(cat, 'Reglas')).toBeVisible();
  await button(mice, /^Pasar/).click();
  await expect(cat.locator('.qc-prompt')).toContainText('Te toca');
});

test.describe(() => {
  test.use({ provoked: /ERR_FAILED/ });

  test('a language that cannot be fetched leaves the page as it was, and says why', async ({
    visit,
  }) => {
    const page = await visit('/');
    await page.route('**/de_first-*', (route) => route.abort());
    await fromMenu(page, 'Deutsch');
    await expect(page.locator('.toasts')).toContainText('server');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('every page links to the operator’s notice', async ({ visit, takeOver, server }) => {
  const about = (page: Page) => page.getByRole('link', { name: 'About this server' });
  const home = await visit('/');
  await expect(home.getByRole('article').first()).toBeVisible();
  await expect(about(home)).toHaveCount(0);

  server.env.TABLEE_ABOUT_URL = 'https://example.org/privacy?a=1&b=2';
  await server.restartAndReload(home);
  await expect(about(home)).toHaveAttribute('href', server.env.TABLEE_ABOUT_URL);
  await expectAccessible(home);
  const table = await takeOver((await match(server)).zoe, PHONE);
  await button(table, 'Menu').click();
  await expect(about(table)).toBeVisible();
});

const LONGEST = { schroedinger: true, tunnelling: true, house: { seen_every: 3 } };

for (const [name, settings] of Object.entries({
  'Quantum Cat': { options: LONGEST },
  'the duel': DUEL,
  Boucles: { game: 'boucles', options: {} },
  Shunt: { game: 'shunt', options: {} },
} as const)) {
  test(`the rules of ${name} print whole on two pages in every language`, async ({
    takeOver,
    server,
  }) => {
    const isSolo = ['Boucles', 'Shunt'].includes(name);
    const player = isSolo
      ? await (await Remote.named(server, 'Zoé')).create({ game: 'shunt', ...settings })
      : await invitation(server, settings);
    const page = await takeOver(player, { colorScheme: 'dark' });
    for (const language of LANGUAGES) {
      await page.evaluate((language) => {
        localStorage['tablee.settings'] = JSON.stringify({ version: 1, language });
      }, language);
      await page.reload();
      await page.locator('.to-rules').click();
      await expect(page.locator('.rulebook')).toBeVisible();
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('.top-bar')).toBeHidden();
      const dialog = page.getByRole('dialog');
      expect(await dialog.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
      await page.emulateMedia({ media: null });
      for (const format of ['A4', 'Letter']) {
        const folder = process.env.LAYOUT_SHOTS;
        const path = folder && `${folder}/rules.${name}.${language}.${format}.pdf`;
        const pages = (await page.pdf({ format, path })).toString().match(/\/Type \/Page\b/g);
        expect(pages?.length, `${language} on ${format}`).toBeLessThanOrEqual(2);
      }
    }
  });
}
