// The one place outside the rules that names a game: only Ninjitsu has cards that people write.

export { cardDefinitions, cardSchema } from '../rules/ninjitsu/decks/cards.js';
export { unshuffled } from '../rules/ninjitsu/decks/compile.js';
export { deckJsonSchema } from '../rules/ninjitsu/decks/json-schema.js';
export {
  type DeckFault,
  type DeckFile,
  deckFileCalled,
  deckIn,
  draftIn,
  type DeckReading,
} from '../rules/ninjitsu/decks/reading/read-deck.js';
export { textOf } from '../rules/ninjitsu/decks/reading/text.js';
export { Unreadable } from '../rules/ninjitsu/decks/reading/unreadable.js';
export { deckSchema } from '../rules/ninjitsu/decks/refusals.js';
export type { Deck } from '../rules/ninjitsu/decks/schema.js';
export { shippedDecks } from '../rules/ninjitsu/decks/shipped/index.js';
export { type Usage, UsageTally } from '../rules/ninjitsu/usage.js';
export type { StoredEvent } from '../rules/ninjitsu/events.js';
export { HAND_DEALT, MAX_DECK_BYTES } from '../rules/ninjitsu/limits.js';
export { ninjitsuV2 as ruleset } from '../rules/ninjitsu/ninjitsu.js';
export type { Table } from '../rules/ninjitsu/table.js';
export { deckName } from '../rules/ninjitsu/decks/shipped-names.js';
