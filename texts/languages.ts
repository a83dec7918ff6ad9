export const LANGUAGES = ['en', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each as its own speakers write it. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', ru: 'Русский' };

export function isStockLanguage(code: string): code is Language {
  return LANGUAGES.some((language) => language === code);
}
