// A broken file can make the parser build an error for every byte, and their stacks are most of the cost.
Error.stackTraceLimit = 0;

export { deckIn as default } from '../../domain/decks/language.js';
