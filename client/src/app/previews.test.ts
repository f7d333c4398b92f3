// The pictures and titles from which the server makes link previews and alerts.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { gameKinds, registry } from '../games/registry';

vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('addEventListener', () => {});
});

const PUBLIC = `${import.meta.dirname}/../../public`;
/** Some chat apps leave out a larger picture. */
const LARGEST_BYTES = 300_000;

test.each(gameKinds)('%s has its title in a file whose name its own begins with', (kind) => {
  const names = [kind.replaceAll('_', '-'), kind.split('_')[0]];
  const file = names.map((name) => `locales/en/${name}.ftl`).find(existsSync);
  expect(readFileSync(file, 'utf8')).toContain(
    `\nsummary-title = ${registry[kind].summary.title}\n`,
  );
});

test.each(['tablee', ...gameKinds])('%s has a picture that chat apps take', (name) => {
  const png = readFileSync(`${PUBLIC}/preview/${name}.png`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeLessThan(LARGEST_BYTES);
});
