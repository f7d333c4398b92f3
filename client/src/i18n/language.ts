// The page's language: the player's choice, else the browser's.
import { signal } from '@preact/signals';
import { readRecord, SETTINGS_KEY, updateRecord } from '../browser/storage';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

function preferred(): Language {
  const wanted = [
    readRecord(SETTINGS_KEY).language,
    ...navigator.languages.map((tag) => tag.slice(0, 2)),
  ];
  return wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? 'en';
}

export const language = signal<Language>(preferred());

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  updateRecord(SETTINGS_KEY, { language: chosen });
}

/**
 * A reader of the current catalogue. A component that calls it follows a change of language.
 * English sets the shape, so that a missing translation is a type error and stops the build.
 */
export function translated<Text>(
  catalogues: { en: Text } & Record<Language, NoInfer<Text>>,
): () => Text {
  return () => catalogues[language.value];
}
