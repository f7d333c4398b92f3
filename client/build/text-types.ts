// The type of the text, from English, so that a wrong id or argument fails the type checker.
import type { Message } from '@fluent/syntax';
import { ENGLISH, parts, read, variablesOf } from './fluent';

type Tree = Map<string, Tree | Message>;

function plant(tree: Tree, [name = '', ...rest]: string[], message: Message): void {
  const branch = tree.get(name) ?? (rest.length > 0 ? new Map() : message);
  if (branch instanceof Map !== rest.length > 0)
    throw new Error(`${message.id.name}: one id may not be the beginning of another`);
  tree.set(name, branch);
  if (branch instanceof Map) plant(branch, rest, message);
}

function typeOf(node: Tree | Message, indent: string): string {
  if (!(node instanceof Map)) {
    const values = variablesOf(node).map((name) => `${name}: Value`);
    return values.length > 0 ? `(values: { ${values.join('; ')} }) => string` : 'string';
  }
  if (node.has('0')) return 'string[]';
  const inner = `${indent}  `;
  const fields = [...node].map(([name, child]) => `${inner}'${name}': ${typeOf(child, inner)};\n`);
  return `{\n${fields.join('')}${indent}}`;
}

export function textTypes(): string {
  const tree: Tree = new Map();
  for (const part of parts())
    for (const [id, message] of read(ENGLISH, part).messages)
      plant(tree, [part, ...id.split('-')], message);
  return `// Written by the build from locales/en. Do not edit.
type Value = string | number;

export interface Text ${typeOf(tree, '')}
`;
}
