// Reads the client's import graph, and checks that imports run one way only.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** A folder may import only from the lines below its own. */
const LAYERS = [
  ['app'],
  ['club', 'home', 'room-page'],
  ['replay'],
  ['new-room'],
  ['daily', 'settings'],
  ['chat', 'games', 'page'],
  ['clock', 'device', 'game-kit', 'preferences', 'room'],
  ['alerts'],
  ['ui'],
  ['player', 'text'],
  ['i18n', 'net'],
  ['browser', 'notices', 'routing'],
  ['generated', 'styles'],
].reverse();

interface Import {
  from: string;
  to: string;
}

const SOURCE = import.meta.dirname;
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !file.endsWith('.test.ts'));

/** Includes type-only imports, lazy imports and stylesheets. */
function importsOf(from: string): Import[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(`${SOURCE}/${from}`, 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => {
      const path = posix.join(posix.dirname(from), fileName);
      const candidates = [`${path}.ts`, `${path}.tsx`, `${path}/index.ts`];
      return { from, to: candidates.find((file) => files.includes(file)) ?? path };
    });
}

const imports = files.flatMap(importsOf);
const topFolder = (file: string): string => file.split('/')[0];
const layerOf = (file: string): number => LAYERS.findIndex((it) => it.includes(topFolder(file)));
const gameOf = (file: string): string | undefined => /^games\/([^/]+)\//.exec(file)?.[1];

/** The cycles among groups of files, each written as `a -> b -> a`. */
function cyclesAmong(groupOf: (file: string) => string): string[] {
  const edges = imports.map(({ from, to }) => ({ from: groupOf(from), to: groupOf(to) }));
  const cycles: string[] = [];
  const finished = new Set<string>();
  const visit = (group: string, path: string[]): void => {
    if (finished.has(group)) return;
    if (path.includes(group)) {
      cycles.push([...path.slice(path.indexOf(group)), group].join(' -> '));
      return;
    }
    const targets = edges.filter(({ from, to }) => from === group && to !== group);
    for (const target of new Set(targets.map(({ to }) => to))) visit(target, [...path, group]);
    finished.add(group);
  };
  for (const { from } of edges) visit(from, []);
  return cycles;
}

test('the graph holds plain, type-only and lazy imports', () => {
  expect(imports).toContainEqual({ from: 'app/main.tsx', to: 'app/App.tsx' });
  expect(imports).toContainEqual({ from: 'notices/problem.ts', to: 'generated/protocol.ts' });
  expect(imports).toContainEqual({ from: 'app/App.tsx', to: 'settings/Settings.tsx' });
});

test('every file is in a folder that has a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

test('a folder imports only from lower layers', () => {
  const crossing = imports.filter(({ from, to }) => topFolder(from) !== topFolder(to));
  expect(crossing.filter(({ from, to }) => layerOf(to) >= layerOf(from))).toEqual([]);
});

test('a game is imported only by the registry, through its entry', () => {
  const intoGames = imports.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from));
  const allowed = ({ from, to }: Import): boolean =>
    from === 'games/registry.ts' && to === `games/${gameOf(to)}/entry.ts`;
  expect(intoGames.filter((it) => !allowed(it))).toEqual([]);
});

test('no folders form a cycle, inside a game either', () => {
  expect(cyclesAmong(posix.dirname)).toEqual([]);
});

test('no files form a cycle', () => {
  expect(cyclesAmong((file) => file)).toEqual([]);
});
