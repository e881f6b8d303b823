import { type DeckFile, deckIn, type DeckReading } from '../../domain/decks/language.js';

// A broken file can make the parser build an error for every byte, and their stacks are most of the cost.
Error.stackTraceLimit = 0;

export interface Upload extends DeckFile {
  readonly bytes: Uint8Array;
}

export default function read(upload: Upload): DeckReading {
  return deckIn(upload.bytes, upload);
}
