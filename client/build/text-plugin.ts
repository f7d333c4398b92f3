// Makes modules of the language files, so that a page loads only the text that it needs.
import { readFileSync, writeFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { type Message, Resource, serialize } from '@fluent/syntax';
import type { Plugin } from 'vite';
import { ENGLISH, languages, parts, pathOf, read, variablesOf, withFallback } from './fluent';
import { textTypes } from './text-types';

const TYPES = 'src/generated/text.ts';
const LIST = 'virtual:languages';
const CHUNK = /^\0?virtual:text\/(.+)_(.+)$/;
/** The shell, and what each game shows on the home page. */
const FIRST = 'first';
/** The server and `old-browser.js` show these. */
const NOT_FOR_PAGES = /^(alerts-|preview-|tooOld-|languageName$|summary-title$)/;

function isIn(chunk: string, part: string, { id: { name } }: Message): boolean {
  const own = part === 'shell' || name.startsWith('summary-') ? FIRST : part;
  return own === chunk && !NOT_FOR_PAGES.test(name);
}

function sourceOf(language: string, part: string, messages: Message[]): string {
  const entries = [...read(language, part).terms, ...messages];
  for (const entry of entries) entry.comment = null;
  return serialize(new Resource(entries), {});
}

/** For each part: its Fluent, and the places of the messages that English gives arguments. */
function chunkOf(language: string, chunk: string): string {
  const files = parts().flatMap((part) => {
    const messages = withFallback(language, part).filter((message) => isIn(chunk, part, message));
    const english = read(ENGLISH, part).messages;
    const calls = messages.flatMap((it, place) =>
      variablesOf(english.get(it.id.name) ?? it).length > 0 ? place : [],
    );
    return messages.length > 0
      ? [[part, { source: sourceOf(language, part, messages), calls }]]
      : [];
  });
  return `export default ${JSON.stringify(Object.fromEntries(files))};`;
}

function shellSays(language: string, ids: string[]): string[] {
  const bundle = new FluentBundle(language);
  bundle.addResource(
    new FluentResource(sourceOf(language, 'shell', withFallback(language, 'shell'))),
  );
  return ids.map((id) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id));
}

function list(): string {
  const chunks = parts().map((part) => (part === 'shell' ? FIRST : part));
  const entries = languages().map((tag) => {
    const loaders = chunks.map(
      (chunk) => `'${chunk}': () => import('virtual:text/${tag}_${chunk}')`,
    );
    const [name] = read(tag, 'shell').messages.has('languageName')
      ? shellSays(tag, ['languageName'])
      : [tag];
    return `'${tag}': { name: ${JSON.stringify(name)}, chunks: { ${loaders} } }`;
  });
  return `export default { ${entries} };`;
}

export const textPlugin: Plugin = {
  name: 'text',
  buildStart() {
    const types = textTypes();
    // A test must find the types as they were committed.
    if (!process.env.VITEST && readFileSync(TYPES, 'utf8') !== types) writeFileSync(TYPES, types);
  },
  resolveId: (id) => (id === LIST || CHUNK.test(id) ? id.replace(/^\0?/, '\0') : null),
  load(id) {
    if (id === `\0${LIST}`) return list();
    const [, language, chunk] = CHUNK.exec(id) ?? [];
    if (!language || !chunk) return null;
    for (const part of parts()) this.addWatchFile(pathOf(language, part));
    return chunkOf(language, chunk);
  },
  generateBundle() {
    const notices = languages().map((tag) => [
      tag,
      shellSays(tag, ['tooOld-0', 'tooOld-1', 'tooOld-2']),
    ]);
    const source = JSON.stringify(Object.fromEntries(notices));
    this.emitFile({ type: 'asset', fileName: 'old-browser.json', source });
  },
};
