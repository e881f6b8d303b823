export interface LanguageFacts {
  /** As those who speak it call it. */
  readonly name: string;
  readonly direction: 'ltr' | 'rtl';
  /** False where a noun is the same after every number, so that its catalogue needs no plurals. */
  readonly countsChangeNouns: boolean;
  /** The locales of `Intl` for lists and for moments in a sentence, if not the language's own. */
  readonly lists?: string;
  readonly moments?: string;
}

const FACTS = {
  // The released English has no comma before "and", and writes a moment as 2027-01-31 18:30, as Swedish does.
  en: { name: 'English', direction: 'ltr', countsChangeNouns: true, lists: 'en-GB', moments: 'sv-SE' },
  fa: { name: 'فارسی', direction: 'rtl', countsChangeNouns: false },
  ru: { name: 'Русский', direction: 'ltr', countsChangeNouns: true },
} as const;

export type Language = keyof typeof FACTS;

export const LANGUAGE_FACTS: Readonly<Record<Language, LanguageFacts>> = FACTS;
/** The first is for whoever asks for none. */
export const LANGUAGES = Object.keys(FACTS) as [Language, ...Language[]];

export function isLanguage(code: unknown): code is Language {
  return LANGUAGES.some((language) => language === code);
}
