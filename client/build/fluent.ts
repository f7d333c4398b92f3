// Reads the Fluent files in `locales/`: a folder for each language, and in it a file for the shell
// and for each game.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  type Entry,
  Junk,
  Message,
  parse,
  type SyntaxNode,
  Term,
  type VariableReference,
  Visitor,
} from '@fluent/syntax';

const FOLDER = 'locales';
export const ENGLISH = 'en';

export function languages(): string[] {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((it) => it.isDirectory());
  return folders.map(({ name }) => name);
}

/** The files' names, such as `shell`. */
export function parts(): string[] {
  return readdirSync(`${FOLDER}/${ENGLISH}`).flatMap((file) => /^(.+)\.ftl$/.exec(file)?.[1] ?? []);
}

export function pathOf(language: string, part: string): string {
  return `${FOLDER}/${language}/${part}.ftl`;
}

/** Empty if the file is missing. Text that is not Fluent is an error. */
export function read(
  language: string,
  part: string,
): { messages: Map<string, Message>; terms: Term[] } {
  const path = pathOf(language, part);
  const source = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
  const entries: Entry[] = parse(source, { withSpans: false }).body;
  const junk = entries.find((entry) => entry instanceof Junk);
  if (junk) throw new Error(`${path} cannot be read here: ${junk.content}`);
  // A message that a translator has yet to fill in has no value.
  const messages = entries.filter((entry) => entry instanceof Message).filter(({ value }) => value);
  return {
    messages: new Map(messages.map((message) => [message.id.name, message])),
    terms: entries.filter((entry) => entry instanceof Term),
  };
}

export function variablesOf(node: SyntaxNode): string[] {
  const names = new Set<string>();
  class Finder extends Visitor {
    visitVariableReference({ id }: VariableReference): void {
      names.add(id.name);
    }
  }
  new Finder().visit(node);
  return [...names];
}

/** A language's messages in English's order, each in English where it has none of its own. */
export function withFallback(language: string, part: string): Message[] {
  const [english, own] = [read(ENGLISH, part).messages, read(language, part).messages];
  for (const [id, message] of own) {
    const original = english.get(id);
    const where = `${pathOf(language, part)}: ${id}`;
    if (!original) throw new Error(`${where} is not in English`);
    const unknown = variablesOf(message).find((name) => !variablesOf(original).includes(name));
    if (unknown) throw new Error(`${where} is given no $${unknown}`);
  }
  return [...english].map(([id, original]) => own.get(id) ?? original);
}
