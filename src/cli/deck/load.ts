import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { describeFault } from '../../domain/decks/describe-fault.js';
import { type Deck, deckFileCalled, MAX_DECK_BYTES, shippedDecks } from '../../domain/decks/language.js';
import { type DeckFault, readDeck } from '../../domain/decks/read-deck.js';
import { ENGLISH } from '../../domain/messages/english.js';

export interface Loaded {
  readonly file: string;
  readonly deck: Deck | null;
  readonly faults: readonly DeckFault[];
  /** Why the file could not be opened. */
  readonly error: string | null;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: `There is no such file, and the shipped decks are ${[...shippedDecks.keys()].join(', ')}.`,
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'You may not read this file.',
};

/** A file comes before a shipped deck of the same name. */
export async function loadDeck(file: string): Promise<Loaded> {
  let bytes: Buffer;
  try {
    // One byte past the limit shows that it is too large, whatever its size.
    bytes = await buffer(createReadStream(file, { end: MAX_DECK_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const deck = shippedDecks.get(file) ?? null;
    return { file, deck, faults: [], error: deck ? null : (CAUSES[code] ?? message) };
  }
  return { file, ...readDeck(bytes, deckFileCalled(file)), error: null };
}

/** In the `file:line:` form that editors and terminals link. */
export function complaints({ file, faults, error }: Loaded): string[] {
  return error === null
    ? faults.map((fault) => `${file}:${fault.line}: ${ENGLISH.text(describeFault(fault))}`)
    : [`${file}: ${error}`];
}

export function exitCodeOf(loaded: readonly Loaded[]): number {
  return Math.max(...loaded.map(({ deck, error }) => (deck ? 0 : error === null ? 1 : 2)));
}
