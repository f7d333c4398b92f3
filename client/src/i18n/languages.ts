// The one list of languages. Each has a file named after its tag in every `text/` folder.

/** Each language's name for itself, by language tag. */
export const LANGUAGE_NAMES = {
  en: 'English',
  fr: 'Français',
};

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
export const DEFAULT_LANGUAGE: Language = 'en';
