import { stringify } from 'yaml';
import { readDeck } from '../../src/domain/decks/read-deck.js';

export const read = (file: string | Uint8Array) =>
  readDeck(typeof file === 'string' ? Buffer.from(file) : file);

/** The faults of a deck of one card, `x`, with these fields. */
export const cardFaults = (fields: object, deck: object = {}) =>
  read(stringify({ name: 'Test', ...deck, cards: [{ id: 'x', name: 'X', ...fields }] })).faults;

/** Why a card is refused whose other fields are this line of YAML. */
export const whyRefused = (line: string) =>
  read(`name: Test\ncards:\n  - name: X\n    ${line}`)
    .faults.map(({ detail }) => detail)
    .join(' ');
