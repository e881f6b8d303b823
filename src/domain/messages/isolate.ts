import type { LanguageFacts } from './languages.js';

const FIRST_LETTER = /\p{L}/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name that runs the other way is wrapped in isolates, or it would drag its neighbours along. Its first letter decides. */
export function isolatedIn(direction: LanguageFacts['direction'], name: string): string {
  if (direction === 'ltr' && !RIGHT_TO_LEFT.test(name)) return name;
  const letter = FIRST_LETTER.exec(name)?.[0];
  return letter && RIGHT_TO_LEFT.test(letter) !== (direction === 'rtl') ? `\u2068${name}\u2069` : name;
}
