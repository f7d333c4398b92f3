import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { messageTree } from '../src/i18n/messages';
import { ENGLISH, languages, parts, read, variablesOf } from './fluent';
import { textPlugin } from './text-plugin';
import { textTypes } from './text-types';

describe.each(languages())('%s', (language) => {
  test.each(parts())('%s has every sentence, with the names that English gives it', (part) => {
    const [english, own] = [read(ENGLISH, part).messages, read(language, part).messages];
    expect([...own.keys()].sort()).toEqual([...english.keys()].sort());
    const names = (message) => variablesOf(message).filter((name) => /^(name|host)$/.test(name));
    const without = [...english].filter(([id, it]) => `${names(it)}` !== `${names(own.get(id))}`);
    expect(without.map(([id]) => id)).toEqual([]);
  });
});

test('the committed types are those of the English files', () => {
  expect(readFileSync('src/generated/text.ts', 'utf8')).toBe(textTypes());
});

/** The shell's text as a page in Dutch would have it, from these files alone. */
function dutch(english, own) {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'tablee-text-'))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  for (const [path, text] of [
    ['locales/en/shell.ftl', english],
    ['locales/nl/shell.ftl', own],
  ]) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const code = textPlugin.load.call({ addWatchFile() {} }, '\0virtual:text/nl_first');
  const { source, calls } = JSON.parse(code.slice('export default '.length, -1)).shell;
  return messageTree(source, calls, 'nl');
}

const ENGLISH_FILE = 'close = Close\nroom-wins = { $name } wins with { $count }.\n';

test('a missing sentence is said in English', () => {
  const text = dutch(ENGLISH_FILE, '\ufeffclose = Sluiten\r\n');
  expect(text.close).toBe('Sluiten');
  expect(text.room.wins({ name: 'Zoé', count: 1200 })).toBe('Zoé wins with 1.200.');
});

test.each([
  ['klose = Sluiten', /nl.shell.ftl: klose is not in English/],
  ['room-wins = { $naam } wint', /room-wins is given no \$naam/],
  ['close = { Sluiten!', /nl.shell.ftl cannot be read/],
])('the build refuses %s', (own, problem) => {
  expect(() => dutch(ENGLISH_FILE, own)).toThrow(problem);
});

test('a name stays text, and one from right to left is kept apart', () => {
  const { wins } = dutch(ENGLISH_FILE, '').room;
  expect(wins({ name: '{ $count } <b>', count: 2 })).toBe('{ $count } <b> wins with 2.');
  expect(wins({ name: 'דנה', count: 2 })).toBe('\u2068דנה\u2069 wins with 2.');
});
