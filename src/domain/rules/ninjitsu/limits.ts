export const HAND_DEALT = 4;
export const CARDS_PER_DRAW = 2;
export const DIE_SIDES = 6;

export const MAX_TURNS = 500;
export const MAX_EVENTS = 20_000;
export const MAX_STEPS_PER_TURN = 100;
/** Of a `repeat` that names no number. Each round takes two steps at least, so a turn has no room for more. */
export const MAX_ROUNDS = MAX_STEPS_PER_TURN / 2;
export const MAX_EXTRA_PLAYS = 10;
export const MAX_WAITING_TRIGGERS = 50;
export const MAX_COUNTERS = 50;
/** The `apply` steps whose effects can be in force at once. */
export const MAX_LASTING = 50;
/** The most that a remembered number, or the `per` of an `apply`, can come to. */
export const MAX_NUMBER = 200;
/** How many turns back a condition can ask what has happened. */
export const REMEMBERED_TURNS = 12;
/** The most cards that a count can come to, where it is not `all`. */
export const MAX_COUNT = 10;

/** In one deck, and in one game. */
export const MAX_CARDS = 200;
export const MAX_DECKS_PER_GAME = 20;
export const MAX_ABILITY_LENGTH = 10;
/** Over all its abilities, the steps inside other steps included. */
export const MAX_STEPS_PER_CARD = 40;
/** A look at a hand records every id in it, so this bounds the size of a record. */
export const MAX_ID_LENGTH = 32;
export const MAX_NAME_LENGTH = 80;
export const MAX_RANK_LENGTH = 16;
export const MAX_TAGS = 5;

export const MAX_DECK_BYTES = 256 * 1024;
