// The page's language: the player's choice, else the browser's.
import { signal } from '@preact/signals';
import { readRecord, SETTINGS_KEY, updateRecord } from '../browser/storage';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from './languages';

function preferred(): Language {
  const wanted = [
    readRecord(SETTINGS_KEY).language,
    ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]),
  ];
  return wanted.flatMap((tag) => LANGUAGES.filter((known) => known === tag))[0] ?? DEFAULT_LANGUAGE;
}

export const language = signal<Language>(preferred());

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  updateRecord(SETTINGS_KEY, { language: chosen });
}

/**
 * Takes an `import.meta.glob` of a `text/` folder, and returns a function that gives its text in
 * the current language. A component that calls that function redraws when the language changes.
 */
export function translated<Text>(files: Record<string, Text>): () => Text {
  return () => {
    const name = `/${language.value}.ts`;
    const file = Object.entries(files).find(([path]) => path.endsWith(name));
    // The build checks that every folder has every language: see `vite.config.ts`.
    if (!file) throw new Error(`No ${name} beside ${Object.keys(files)}`);
    return file[1];
  };
}
