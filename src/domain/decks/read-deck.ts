import { ENGLISH } from '../messages/english.js';
import { type Deck, type DeckFault as SpokenFault, type DeckFile, deckIn } from './language.js';

export interface DeckFault extends Omit<SpokenFault, 'detail'> {
  readonly detail: string;
}

export type DeckReading = { deck: Deck; faults: [] } | { deck: null; faults: DeckFault[] };

/** Reads a deck file in JSON, YAML or CSV, as people type and save it. Gives the deck, or all its faults by line, in English. */
export function readDeck(bytes: Uint8Array, file?: DeckFile): DeckReading {
  const reading = deckIn(bytes, file);
  if (reading.deck) return reading;
  return {
    deck: null,
    faults: reading.faults.map((fault) => ({ ...fault, detail: ENGLISH.text(fault.detail) })),
  };
}
