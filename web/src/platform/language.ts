import {
  isLanguage,
  type Language,
  LANGUAGE_FACTS,
  LANGUAGES,
} from '../../../src/domain/messages/languages.js';
import { Saved } from './saved.js';

export { type Language, LANGUAGE_FACTS, LANGUAGES };

const chosen = new Saved<string | null>('language', null);

const languageOf = (locale: string): string => locale.toLowerCase().replace(/-.*/, '');

/** It holds for as long as the page does, like the texts that the page has been sent in it. */
export const language: Language =
  [chosen.get(), ...navigator.languages.map(languageOf)].find(isLanguage) ?? LANGUAGES[0];

export const { direction } = LANGUAGE_FACTS[language];

/** The browser's own variant of the language, such as `en-GB`, which orders a date in its own way. */
export const locale = navigator.languages.find((each) => languageOf(each) === language) ?? language;

export function switchTo(wanted: Language): void {
  chosen.set(wanted);
  // Without storage, a reload would forget both the choice and the player.
  if (wanted !== language && chosen.isStored()) location.reload();
}
