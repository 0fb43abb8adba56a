export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Localised<Value = string> = Record<Language, Value>;

/** The first tag that names one of our languages, such as "ko-KR"; otherwise English. */
export function pickLanguage(...tags: (string | null | undefined)[]): Language {
  const primary = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return primary.find((tag): tag is Language => LANGUAGES.some((language) => language === tag)) ?? 'en';
}

export const otherThan = (language: Language): Language => (language === 'en' ? 'ko' : 'en');
