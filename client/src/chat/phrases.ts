// The chat's quick phrases, which each reader sees in their own language.
import type { Phrase } from '../generated/protocol';
import type { Words } from '../room/outbox';
import { text } from '../text';

export function phrases(): Phrase[] {
  return Object.keys(text().chat.phrases) as Phrase[];
}

export function lineText(line: Words): string {
  return 'text' in line ? line.text : text().chat.phrases[line.phrase];
}
