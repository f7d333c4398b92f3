// The page's language, the player's choice or else the browser's, and its text. Only that is loaded.
import languages from 'virtual:languages';
import { batch, signal } from '@preact/signals';
import { readRecord, SETTINGS_KEY, updateRecord } from '../browser/storage';
import type { Text } from '../generated/text';
import { notify } from '../notices/notice';
import { messageTree } from './messages';

export const LANGUAGES = Object.keys(languages);

export function languageName(tag: string): string {
  return languages[tag]?.name ?? tag;
}

function preferred(): string {
  const wanted = [
    readRecord(SETTINGS_KEY).language,
    ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]),
  ];
  return wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? 'en';
}

/** It changes once the new language's text is there. */
export const language = signal(preferred());

/** A language in the browser's region, such as `de-AT`, for dates and numbers. */
export function locale(tag: string = language.value): string {
  const regional = navigator.languages.flatMap((it) => {
    const [, own, region] = /^([a-z]+)-(?:[A-Za-z]{4}-)?([A-Z]{2}|\d{3})\b/.exec(it) ?? [];
    return region ? { own, region } : [];
  });
  const region = (regional.find(({ own }) => own === tag) ?? regional[0])?.region;
  return region && !tag.includes('-') ? `${tag}-${region}` : tag;
}

type GamePart = Exclude<keyof Text, 'shell'>;
type Chunk = 'first' | GamePart;

const loaded = signal<Partial<Record<Chunk, Text>>>({});
const wantedChunks = new Set<Chunk>(['first']);
let wantedLanguage = language.value;

async function fetchChunk(tag: string, chunk: Chunk): Promise<[Chunk, object]> {
  const files = Object.entries((await languages[tag]?.chunks[chunk]?.())?.default ?? {});
  const trees = files.map(([part, { source, calls }]) => [
    part,
    messageTree(source, calls, locale(tag)),
  ]);
  return [chunk, Object.fromEntries(trees)];
}

/** Loads all that is wanted. If more is wanted by then, it goes on to that. */
export async function loadText(): Promise<void> {
  const [tag, chunks] = [wantedLanguage, [...wantedChunks]];
  if (tag === language.peek() && chunks.every((chunk) => loaded.peek()[chunk])) return;
  const trees = await Promise.all(chunks.map((chunk) => fetchChunk(tag, chunk)));
  if (tag !== wantedLanguage || chunks.length < wantedChunks.size) return loadText();
  batch(() => {
    loaded.value = Object.fromEntries(trees);
    language.value = tag;
  });
}

function speak(tag: string): void {
  wantedLanguage = tag;
  loadText().catch(() => {
    wantedLanguage = language.peek();
    notify({ code: 'offline' });
  });
}

export function chooseLanguage(tag: string): void {
  updateRecord(SETTINGS_KEY, { language: tag });
  speak(tag);
}

/** Takes up a choice that another tab has made. */
export function followLanguage(): void {
  if (preferred() !== wantedLanguage) speak(preferred());
}

/** Waits for a game's code and for its text. */
export async function withText<Code>(part: GamePart, code: Promise<Code>): Promise<Code> {
  wantedChunks.add(part);
  return (await Promise.all([code, loadText()]))[0];
}

function textIn(chunk: Chunk): Text {
  const text = loaded.value[chunk];
  if (!text) throw new Error(`The text of ${chunk} is not loaded`);
  return text;
}

// A component that calls any of these redraws when the language changes.

export const shellText = (): Text['shell'] => textIn('first').shell;

/** What a game shows outside its own pages. */
export function summaryTextOf<Part extends GamePart>(part: Part): () => Text[Part]['summary'] {
  return () => textIn('first')[part].summary;
}

/** For code that was loaded through `withText`. */
export function gameTextOf<Part extends GamePart>(part: Part): () => Omit<Text[Part], 'summary'> {
  return () => textIn(part)[part];
}
