// The player's chat lines, each kept until the room has it, so that no cut or reload loses or doubles one.
import { signal } from '@preact/signals';
import { eraseRecord, readRecord, updateRecord } from '../browser/storage';
import type { ChatLine, Phrase } from '../generated/protocol';

export type Words = { text: string } | { phrase: Phrase };

/** After a burst, a room takes one line in this time. */
export const CHAT_INTERVAL_MS = 2000;

/** The server tidies spaces, marks and invisible characters, and leaves the rest as typed. */
function gist(words: Words): string {
  if ('phrase' in words) return `phrase ${words.phrase}`;
  return words.text.normalize().replace(/[\s\p{M}\p{C}\p{DI}\u2800]/gu, '');
}

export class Outbox {
  /** Oldest first. Only the first is ever on its way. */
  readonly waiting = signal<Words[]>([]);
  /** The text being typed. A line that the room refuses comes back here. */
  readonly draft = signal('');

  private open = false;
  private lastNumber = 0;
  /** The number of the last line known when the first waiting one was sent. Null if it was not. */
  private sentAfter: number | null = null;

  private key = '';
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (words: Words) => void) {}

  /** Takes up the lines that this tab kept under the key, and keeps its own there from now on. */
  keepUnder(key: string): void {
    if (this.key) return;
    this.key = key;
    const { waiting, sentAfter } = readRecord(key);
    if (Array.isArray(waiting)) this.waiting.value = [...waiting, ...this.waiting.value];
    if (typeof sentAfter === 'number') this.sentAfter = sentAfter;
  }

  say(words: Words): void {
    this.waiting.value = [...this.waiting.value, words];
    this.sendNext();
  }

  pause(): void {
    this.open = false;
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  /** To be called once a new socket has given the room's past lines. */
  resume(): void {
    if (this.open) return;
    this.open = true;
    this.sentAfter = null;
    this.sendNext();
  }

  receive(lines: ChatLine[], you: number | undefined): void {
    const [first] = this.waiting.value;
    const { sentAfter } = this;
    this.lastNumber = lines.at(-1)?.number ?? this.lastNumber;
    if (!first || sentAfter === null) return;
    const own = lines.filter(({ member, number }) => member === you && number > sentAfter);
    // After a cut, a line of the player's may also be one typed meanwhile on another device.
    if (own.some((line) => this.open || gist(line) === gist(first))) this.shift();
  }

  /** The line was sound and came too soon, so it keeps its place. */
  slowDown(): void {
    this.sentAfter = null;
    this.retry = setTimeout(() => {
      this.retry = undefined;
      this.sendNext();
    }, CHAT_INTERVAL_MS);
    this.save();
  }

  refuse(): void {
    const [first] = this.waiting.value;
    if (first && 'text' in first) this.draft.value = `${this.draft.value} ${first.text}`.trim();
    this.shift();
  }

  private shift(): void {
    this.waiting.value = this.waiting.value.slice(1);
    this.sentAfter = null;
    this.sendNext();
  }

  private sendNext(): void {
    const [first] = this.waiting.value;
    const maySend = first && this.open && this.sentAfter === null && !this.retry;
    if (maySend) this.sentAfter = this.lastNumber;
    this.save();
    if (maySend) this.send(first);
  }

  private save(): void {
    if (!this.key) return;
    if (this.waiting.value.length === 0) eraseRecord(this.key);
    else updateRecord(this.key, { waiting: this.waiting.value, sentAfter: this.sentAfter });
  }
}
