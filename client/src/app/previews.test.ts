// The files from which the server makes a link's preview. `npm test -- -u` rewrites the text.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { gameKinds, registry } from '../games/registry';
import { language } from '../i18n/current-language';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../i18n/languages';
import { text } from '../text';

vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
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

test('previews.json says what the language files say', async () => {
  // The server falls back on the first language.
  const tags = [...new Set([DEFAULT_LANGUAGE, ...LANGUAGES])];
  const previews = Object.fromEntries(tags.map((tag) => [tag, previewsIn(tag)]));
  await expect(`${JSON.stringify(previews, null, 2)}\n`).toMatchFileSnapshot(
    `${PUBLIC}/previews.json`,
  );
});

test.each(['tablee', ...gameKinds])('%s has a picture that chat apps take', (name) => {
  const png = readFileSync(`${PUBLIC}/preview/${name}.png`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeLessThan(LARGEST_BYTES);
});
