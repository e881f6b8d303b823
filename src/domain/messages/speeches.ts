import { catalogue as fa } from './catalogues/fa/index.js';
import { catalogue as ru } from './catalogues/ru/index.js';
import { ENGLISH } from './english.js';
import type { Language } from './languages.js';
import { Renderer } from './renderer.js';

const PLAIN: Record<Language, Renderer> = {
  en: ENGLISH,
  fa: new Renderer('fa', fa),
  ru: new Renderer('ru', ru),
};
const withMessages: Partial<Record<Language, Renderer>> = {};

/** It loads every language, so a page does not import it. */
export function speechOf(language: Language, showsMessages = false): Renderer {
  if (!showsMessages) return PLAIN[language];
  return (withMessages[language] ??= new Renderer(language, PLAIN[language].catalogue, true));
}
