// Checks the APIs and the CSS that the client uses against MDN's data on the oldest browsers.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import postcss from 'postcss';
import ts from 'typescript';
import { transformWithEsbuild } from 'vite';
import { expect, test } from 'vitest';
import { OLDEST } from '../vite.config';

/** What one of the oldest browsers lacks, and why the client can do without it. */
const OPTIONAL: [RegExp, string][] = [
  [/Notification|Push|pushManager/, 'the settings say when there can be none'],
  [/^Navigator.share/, 'without it, the invite is copied'],
  [/userActivation/i, 'without it, the chime waits for a tap'],
  [/wakeLock/i, 'without it, the screen may sleep'],
  [
    /^(container-type|@container)/,
    'without them, a title has a fixed size and large text is cut short',
  ],
  [/^(cursor|resize)/, 'for a mouse, which a phone has not'],
  [/^(forced-color-adjust|overscroll-behavior|scrollbar-|text-size-adjust)/, 'only polish'],
  [/^::-(webkit|moz)-/, 'each engine has its own name for the thumb of a slider'],
  [/^@page/, 'without it, the browser chooses the margins'],
  [/^(align-content: start|place-items: end)/, 'at worst, a few pixels of alignment'],
];

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const SOURCE = import.meta.dirname;
const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).map(
  (file) => `${SOURCE}/${file}`,
);
const BROWSERS = {
  chrome: OLDEST.chrome,
  chrome_android: OLDEST.chrome,
  edge: OLDEST.edge,
  firefox: OLDEST.firefox,
  firefox_android: OLDEST.firefox,
  safari: OLDEST.safari,
  safari_ios: OLDEST.ios,
} as const;

const atMost = (version: string, oldest: string): boolean =>
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** False for a feature that MDN does not list. */
function isLacking(feature: Identifier | undefined, prefixes: string[] = []): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(BROWSERS).some(
    ([browser, oldest]) =>
      ![support[browser as keyof typeof BROWSERS] ?? []]
        .flat()
        .some(
          ({ version_added, prefix, flags, alternative_name }) =>
            version_added &&
            atMost(version_added, oldest) &&
            !flags &&
            !alternative_name &&
            (!prefix || prefixes.includes(prefix)),
        ),
  );
}

/** Finds each built-in member or global by its type, so that `list.at` is `Array.at`. */
function lackingInScripts(paths: string[]): string[] {
  const { config } = ts.readConfigFile(`${SOURCE}/../tsconfig.json`, ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, `${SOURCE}/..`);
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const interfaces: Record<string, Identifier> = { ...data.api, ...data.javascript.builtins };
  const lacking = new Set<string>();
  const check = (owner: string, member: string): void => {
    const name = owner.replace(/^Readonly|Constructor$/g, '');
    const members = interfaces[name] ?? data.javascript.builtins.Intl?.[name];
    if (isLacking(members?.[member] ?? members?.[`${member}_static`]))
      lacking.add(`${name}.${member}`);
  };
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) return;
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    if (ts.isInterfaceDeclaration(declaration.parent))
      check(declaration.parent.name.text, node.text);
    if (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node) {
      const receiver = node.parent.expression;
      check(receiver.getText(), node.text);
      check(checker.getTypeAtLocation(receiver).getSymbol()?.name ?? '', node.text);
    } else {
      check('Window', node.text);
      if (isLacking(interfaces[node.text])) lacking.add(node.text);
    }
  };
  for (const path of paths) ts.forEachChild(program.getSourceFile(path) as ts.SourceFile, visit);
  return [...lacking];
}

/** Reads the stylesheet as the bundler writes it, so that its prefixes count. */
async function lackingInStyles(source: string): Promise<string[]> {
  const target = Object.entries(OLDEST).map((browser) => browser.join(''));
  const { code } = await transformWithEsbuild(source, 'all.css', { loader: 'css', target });
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const lacking = new Set<string>();
  const check = (name: string, feature: Identifier | undefined, prefixes?: string[]): void => {
    if (isLacking(feature, prefixes)) lacking.add(name);
  };
  postcss.parse(code).walk((node) => {
    if (node.type === 'atrule') check(`@${node.name}`, atRules?.[node.name]);
    if (node.type === 'rule') {
      for (const [pseudo, name] of node.selector.matchAll(/::?([a-z-]+)/g))
        check(pseudo, selectors?.[name]);
    }
    if (node.type !== 'decl' || node.prop.startsWith('-')) return;
    const prefixed = node.parent?.some((it) => it.toString().startsWith(`-webkit-${node.prop}:`));
    const property = properties?.[node.prop];
    check(node.prop, property, prefixed ? ['-webkit-'] : []);
    for (const [, word, call] of node.value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\()?/g)) {
      if (call) check(`${word}()`, types?.[word] ?? types?.color?.[word]);
      else if (!prefixed) check(`${node.prop}: ${word}`, property?.[word]);
    }
  });
  return [...lacking];
}

test('the oldest browsers have all that the client needs', { timeout: 300_000 }, async () => {
  const scripts = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const styles = files
    .filter((file) => file.endsWith('.css'))
    .map((it) => readFileSync(it, 'utf8'));
  const lacking = [...lackingInScripts(scripts), ...(await lackingInStyles(styles.join('\n')))];
  expect(lacking.filter((name) => !OPTIONAL.some(([form]) => form.test(name)))).toEqual([]);
  // The list stays current, and a check that went blind would fail here.
  expect(OPTIONAL.filter(([form]) => !lacking.some((name) => form.test(name)))).toEqual([]);
});

test('newer CSS is noticed, but not what the bundler prefixes', async () => {
  const css =
    'a:popover-open { color: light-dark(red, tan); grid-template-rows: subgrid; user-select: none }';
  expect(await lackingInStyles(css)).toEqual([
    ':popover-open',
    'light-dark()',
    'grid-template-rows: subgrid',
  ]);
});
