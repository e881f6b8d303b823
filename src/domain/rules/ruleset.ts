import type { z } from 'zod';
import type { Message, Text } from '../messages/message.js';
import type { ShownMessage } from '../messages/shown-message.js';
import type { Speech } from '../messages/speech.js';
import type { Chance } from './chance.js';
import type { Movement } from './movements.js';

/** Whose eyes: a seat's, a spectator's, or `all` for every hidden card. */
export type Viewer = number | 'spectator' | 'all';

/** Any JSON object with a `type`. The API adds `n`, `label` and `message` to it, so no move has fields of those names. */
export interface Move {
  readonly type: string;
}

/**
 * A fact, before it is numbered and hashed. `data` holds only integers, strings, booleans, null,
 * lists and objects: never `undefined`. An event that used chance has that stream in `data.stream`.
 */
export interface DomainEvent {
  readonly type: string;
  readonly data: object;
}

/** The types that one game fills in. Code that serves every game uses these bounds as they are. */
export interface GameTypes {
  options: object;
  deck: object;
  state: object;
  move: Move;
  /** An event as it is stored. */
  event: DomainEvent;
  /** An event as a viewer gets it: the stored one, with the hidden fields left out. */
  seen: DomainEvent;
  table: object;
  order: object;
}

/** Everything that a game is fixed to when it starts. */
export interface Setup<T extends GameTypes = GameTypes> {
  readonly seats: number;
  readonly options: T['options'];
  /** The decks that the options name, in full and in that order. */
  readonly decks: readonly T['deck'][];
  /** Card ids to put on top of the deck, for an arranged game. */
  readonly deal: readonly string[] | null;
}

/** What is wrong with an input, and where: `pointer` is a JSON Pointer such as `/options/decks/1`. */
export interface Fault {
  readonly pointer: string;
  readonly detail: Message;
}

/** A fault in English, as the libraries give it. */
export interface PlainFault {
  readonly pointer: string;
  readonly detail: string;
}

/** One command in progress. Rules read `state` and change it through `emit` alone. */
export interface Play<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  readonly chance: Chance;
  /** How many events the game has so far, those of the match and of this command included. */
  readonly eventCount: number;
  /** Records the event and folds it into `state` at once. */
  emit(event: T['event']): void;
}

export interface Ending {
  readonly reason: 'score' | 'tiebreak' | 'target' | 'limit';
  /** The seats still in the game, best first, equal seats together. The first group wins. */
  readonly standings: readonly (readonly number[])[];
}

export interface Prompt {
  readonly text: Text;
  /** The card that asks, if one does. */
  readonly card: string | null;
}

/** The public names that an event's sentence may use. */
export interface Names {
  /** For a game that builds its sentences as plain strings. */
  readonly speech: Speech;
  seat(seat: number): Text;
  card(id: string): Text;
}

/** A card's definition as clients get it. A game adds fields of its own. */
export interface CardInfo {
  readonly id: string;
  readonly name: string;
  readonly copies: number;
  readonly text: string;
  readonly message?: ShownMessage;
}

/**
 * The shapes that a game shows to the outside, which validate input and become the OpenAPI
 * document. What comes in (options, moves, orders) is strict; what goes out may gain fields.
 */
export interface GameSchemas<T extends GameTypes = GameTypes> {
  /** Fills in the defaults. */
  readonly options: z.ZodType<T['options']>;
  /** By move `type`. */
  readonly moves: Readonly<Record<string, z.ZodObject>>;
  /** By event `type`: its `data`, with the fields that can be hidden optional. */
  readonly events: Readonly<Record<string, z.ZodObject>>;
  /** Has the literal field `ruleset`, which tells the games' tables apart. */
  readonly table: z.ZodObject;
  /** Has the literal field `ruleset` too. */
  readonly card: z.ZodObject;
}

/** For a game whose cards are data. */
export interface DeckSupport<T extends GameTypes = GameTypes> {
  /** Accepts a deck in the form that records hold. */
  readonly schema: z.ZodType<T['deck']>;
  readonly shipped: ReadonlyMap<string, T['deck']>;
  /** The ids of the decks that these options call for. */
  named(options: T['options']): readonly string[];
}

/** For a game in which a seat may leave word for some of its decisions. */
export interface OrderSupport<T extends GameTypes = GameTypes> {
  readonly schema: z.ZodType<T['order']>;
  /** The move that the order calls for, from the seat's own view, or null to ask the player. */
  choose(order: T['order'], table: T['table'], moves: readonly T['move'][]): T['move'] | null;
}

/** What the shared tests hold a game to. It is written from the rules, apart from `redact` and `view`. */
export interface GameFacts<T extends GameTypes = GameTypes> {
  /** Every card in the game, wherever it lies. */
  cardsIn(state: T['state']): readonly string[];
  /** The secrets that a rule shows to the viewer in this stored event; undefined if it shows none. */
  shownBy(event: T['event'], viewer: Viewer): unknown;
  /** Whether a hidden card forces the event into the open, so that all learn something when it does not come. */
  isTelltale?(event: T['event']): boolean;
}

/**
 * The rules of one game, at one version. They are pure: no clock, no I/O and no randomness but
 * `play.chance`. A command is `start`, `decide`, or a `leave` for each seat that goes, and then `advance`.
 */
export interface Ruleset<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** From 1. A stored game keeps its version, so new events, moves, options or kinds of card need a new one. */
  readonly version: number;
  /** Set if these rules rely on something that the first match version lacks. */
  readonly minMatchVersion?: number;
  /** The option that says which seat begins, if there is one. A rematch drops it, and a tournament sets it. */
  readonly firstSeatOption?: string;
  /** Here and below, a game that has no messages in the catalogues can give its words as plain strings. */
  readonly name: Text;
  readonly designers: string;
  readonly summary: Text;
  readonly seats: { readonly min: number; readonly max: number };
  readonly schemas: GameSchemas<T>;
  readonly decks: DeckSupport<T> | null;
  readonly orders: OrderSupport<T> | null;
  readonly facts: GameFacts<T>;

  /** Why no game can be played with this set-up; empty if one can. */
  faults(setup: Setup<T>): Fault[];
  cards(setup: Setup<T>, speech?: Speech): CardInfo[];
  /** What sentences call the cards, by id. Without it, they use the names that `cards` gives. */
  cardNames?(setup: Setup<T>): ReadonlyMap<string, Text>;

  /** The state before the deal. It is plain data, and can be viewed. */
  initial(setup: Setup<T>): T['state'];
  /** Folds one event into the state, in place, with no chance and no judgement. */
  evolve(state: T['state'], event: T['event']): void;
  /** Marks the game as over, in place, however it ended: nobody is waited for any more. */
  close(state: T['state']): void;
  /** A copy that `evolve` can change without touching the original. */
  clone(state: T['state']): T['state'];

  /** Shuffles and deals. */
  start(play: Play<T>, setup: Setup<T>): void;
  /** Makes a move that is in `legalMoves`. It emits at least one event. */
  decide(play: Play<T>, seat: number, move: T['move']): void;
  /** Takes a seat out of the game, at any moment. If one seat is left, no `advance` follows. */
  leave(play: Play<T>, seat: number): void;
  /** Does all that the rules force, until a seat must decide (null) or the game is over. */
  advance(play: Play<T>): Ending | null;

  /** The seats that must decide, rising. */
  waitingFor(state: T['state']): number[];
  /** How many decisions have been put to the seat, the open one included: its moves' `n`. */
  decisionsPut(state: T['state'], seat: number): number;
  /** Empty unless the seat is waited for. A move is legal if and only if it is listed. */
  legalMoves(state: T['state'], seat: number): T['move'][];
  /**
   * For a seat that is waited for: the move that is made for it after a short time, if its decision is only a chance
   * to step in. Such a decision costs nothing of its bank. It needs match version 2.
   */
  lapseMove?(state: T['state'], seat: number): T['move'] | null;
  /** By seat, hidden cards included. */
  scores(state: T['state']): number[];

  /** Built from the fields allowed. It shares nothing that `evolve` changes later. Without `speech`, its texts are empty. */
  view(state: T['state'], viewer: Viewer, speech?: Speech): T['table'];
  /** What a waiting seat is asked, in words that need only its view. */
  prompt(state: T['state'], seat: number, names: Names): Prompt;
  /** The words on a legal move's button, which need only the seat's view. */
  label(state: T['state'], seat: number, move: T['move'], names: Names): Text;
  /** Built from the fields allowed. For `all` it equals the stored event. */
  redact(event: T['event'], viewer: Viewer): T['seen'];
  /** One sentence, from the redacted event alone. */
  narrate(event: T['seen'], names: Names): Text;
  /**
   * Where the redacted event took cards, in order. `state` is no earlier than the event, and is only for
   * what the viewer's table showed just after it. A game without this shows no movements.
   */
  movements?(event: T['seen'], state: T['state'], viewer: Viewer): Movement[];

  /** A sensible move, from a seat's own view. Bots and autoplay take it if the game has no `Strategy`. */
  suggest?(table: T['table'], moves: readonly T['move'][]): T['move'];

  /** A copy in which all that the viewer has not seen is dealt anew: the secrecy tests' twin. */
  redeal(state: T['state'], viewer: Viewer, chance: Chance): T['state'];
}
