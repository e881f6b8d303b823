// `makimono/rules`: the games without a server, in Node or in a browser.
export { type Deck, type DeckFault, type DeckReading, readDeck } from '../decks/language.js';
export type { SeenEvent } from '../match/event-schema.js';
export { Refusal, type RefusalCode } from '../match/refusal.js';
export type { LegalMove, View } from '../match/view-schema.js';
export type { CardInfo, Fault, Move, Viewer } from '../rules/ruleset.js';
export { LocalGame } from './local-game.js';
export { type LocalTerms, type RulesetInfo, rulesets } from './local-terms.js';
