// `makimono/rules`: the games without a server, in Node or in a browser.
export type { Deck } from '../decks/language.js';
export { type DeckFault, type DeckReading, readDeck } from '../decks/read-deck.js';
export type { SeenEvent } from '../match/event-schema.js';
export type { RefusalCode } from '../match/refusal.js';
export type { LegalMove, View } from '../match/view-schema.js';
export type { CardInfo, Move, PlainFault as Fault, Viewer } from '../rules/ruleset.js';
export { LocalGame } from './local-game.js';
export type { LocalTerms } from './local-terms.js';
export { Refusal } from './refusal.js';
export { type RulesetInfo, rulesets } from './rulesets.js';
