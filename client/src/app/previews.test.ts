// The files from which the server makes link previews and alerts. `npm test -- -u` rewrites the text.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { gameKinds, registry } from '../games/registry';
import { language } from '../i18n/current-language';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../i18n/languages';
import { text } from '../text';

vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('addEventListener', () => {});
});

const PUBLIC = `${import.meta.dirname}/../../public`;
/** Some chat apps leave out a larger picture. */
const LARGEST_BYTES = 300_000;

function previewsIn(tag: Language) {
  language.value = tag;
  const games = gameKinds.map((kind) => {
    const { title, blurb } = registry[kind].summary;
    return [kind, { title, description: blurb() }];
  });
  const { home, preview } = text();
  return {
    title: 'Tablée',
    description: home.tagline,
    ...preview,
    games: Object.fromEntries(games),
  };
}

function alertsIn(tag: Language) {
  language.value = tag;
  const games = gameKinds.map((kind) => [kind, registry[kind].summary.title]);
  return { sentences: text().alerts, games: Object.fromEntries(games) };
}

test.each([
  ['previews.json', previewsIn],
  ['alerts.json', alertsIn],
])('%s says what the language files say', async (file, textIn) => {
  // The server falls back on the first language.
  const tags = [...new Set([DEFAULT_LANGUAGE, ...LANGUAGES])];
  const texts = Object.fromEntries(tags.map((tag) => [tag, textIn(tag)]));
  await expect(`${JSON.stringify(texts, null, 2)}\n`).toMatchFileSnapshot(`${PUBLIC}/${file}`);
});

test.each(['tablee', ...gameKinds])('%s has a picture that chat apps take', (name) => {
  const png = readFileSync(`${PUBLIC}/preview/${name}.png`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeLessThan(LARGEST_BYTES);
});
