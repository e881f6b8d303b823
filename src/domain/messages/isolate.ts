import type { LanguageFacts } from './languages.js';

const FIRST_LETTER = /\p{L}/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A text's first letter decides. Undefined if it has none. */
export function directionOf(text: string): LanguageFacts['direction'] | undefined {
  const letter = FIRST_LETTER.exec(text)?.[0];
  return letter === undefined ? undefined : RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr';
}

/** A name that runs the other way is wrapped in isolates, or it would drag its neighbours along. */
export function isolatedIn(direction: LanguageFacts['direction'], name: string): string {
  if (direction === 'ltr' && !RIGHT_TO_LEFT.test(name)) return name;
  return (directionOf(name) ?? direction) !== direction ? `\u2068${name}\u2069` : name;
}
