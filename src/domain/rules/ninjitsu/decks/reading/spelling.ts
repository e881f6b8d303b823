import { distance } from 'fastest-levenshtein';

/** What other games and habits call our words. They are suggested, never accepted. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['destroy', 'discard'],
  ['look', 'peek'],
  ['exchange', 'swap'],
  ['random', 'chance'],
  ['me', 'you'],
  ['self', 'you'],
  ['thief', 'you'],
  ['all', 'everyone'],
  ['from', 'of'],
  ['optional', 'may'],
  ['value', 'points'],
  ['quantity', 'copies'],
  ['title', 'name'],
  ['counter', 'cancel'],
  ['else', 'otherwise'],
  ['under', 'bottom'],
]);

const MAX_QUOTED = 40;

const fold = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** The keyword that was typed, in whatever letter case and with or without its hyphens. */
export function keywordFor(typed: string, keywords: readonly string[]): string | undefined {
  const folded = fold(typed);
  return keywords.find((keyword) => fold(keyword) === folded);
}

const letters = (word: string): string => Array.from(word).sort().join('');

/** The keyword that was probably meant. */
export function nearest(typed: string, keywords: readonly string[]): string | undefined {
  if (typed.length > MAX_QUOTED) return undefined;
  const folded = fold(typed);
  let best = keywords.find((keyword) => keyword === SYNONYMS.get(folded));
  let least = best === undefined ? (folded.length > 5 ? 3 : 2) : 0;
  for (const keyword of keywords) {
    const edits = distance(folded, fold(keyword));
    // Two letters in the wrong order are one slip.
    const slips = edits === 2 && letters(folded) === letters(fold(keyword)) ? 1 : edits;
    if (slips < least) [best, least] = [keyword, slips];
  }
  return best;
}

/** Someone's text, made short and safe to print. */
export function printable(typed: string): string {
  const short = typed.length > MAX_QUOTED ? `${typed.slice(0, MAX_QUOTED)}…` : typed;
  return short.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');
}
