// The chat's quick phrases, which each reader sees in their own language.
import type { ChatLine, Phrase } from '../generated/protocol';
import { text } from '../text';

export const PHRASES = Object.keys(text().chat.phrases) as Phrase[];

export function lineText(line: ChatLine): string {
  return 'text' in line ? line.text : text().chat.phrases[line.phrase];
}
