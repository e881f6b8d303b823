import { at, range } from '../lists.js';
import type { Setup, Viewer } from '../ruleset.js';
import { compileDecks, unshuffled, type Card, type PlayedAs, type Step } from './decks/compile.js';
import type { QuestionKind } from './events.js';
import type { Options } from './options.js';
import type { Ninjitsu } from './types.js';

export type LiesAs = Exclude<PlayedAs, 'action'>;

/** `Placed.seenBy` for a card that has lain face up: every seat's bit, and spectators too. */
export const EVERYONE = -1;

/** A card in a collection. It is replaced rather than changed, so clones can share it. */
export interface Placed {
  readonly slot: number;
  readonly as: LiesAs;
  readonly card: string;
  /** A bit for each seat that has seen it in this slot. */
  readonly seenBy: number;
}

export interface Seat {
  /** Sorted by id. */
  hand: string[];
  /** By rising slot. */
  collection: Placed[];
  skips: number;
  left: boolean;
  decisions: number;
}

/** A slot in a collection, or the id of a card in a hand or the discards. */
export type Choice = number | string;

/**
 * An action or a trap being carried out. Its progress is exact wherever it can rest: at a question, or
 * under another effect. Its lists are replaced rather than changed.
 */
export interface Effect {
  readonly card: string;
  readonly ability: 'action' | 'trap';
  /** The seat that carries the effect out, which a card's text calls "you". */
  readonly seat: number;
  readonly victim: number | null;
  /** The card is nowhere else, and goes to the discards when the effect ends. */
  readonly holdsCard: boolean;
  /** The index of the step begun last, or -1. The fields below belong to that step. */
  step: number;
  /** The seats that the step has yet to finish with. */
  seats: readonly number[];
  accepted: boolean;
  receiver: number | null;
  /** What has been picked so far, of the first seat's cards. */
  picked: readonly Choice[];
  /** The first seat's slots that are still to be stolen, once a trap has interrupted the thefts. */
  pending: readonly number[] | null;
  played: number;
}

export interface Question {
  readonly seat: number;
  readonly kind: QuestionKind;
  /** Whose cards are to be picked from. */
  readonly of: number | null;
}

export interface State {
  readonly cards: Readonly<Record<string, Card>>;
  readonly victory: Options['victory'];
  /** The top card is the last. */
  deck: string[];
  discards: string[];
  /** A secret without points that has just been turned up, on its way to its trap or the discards. */
  turnedUp: string | null;
  seats: Seat[];
  turn: number;
  active: number;
  nextSlot: number;
  stepsThisTurn: number;
  /** The slots whose traps have fired this turn. */
  sprung: readonly number[];
  /** The secrets that seats took with them by leaving during this turn. */
  secretsWithdrawn: number;
  /** Outermost first. */
  effects: Effect[];
  question: Question | null;
  winner: number | null;
}

export function initial({ seats, options, decks }: Setup<Ninjitsu>): State {
  return {
    cards: compileDecks(decks),
    victory: options.victory,
    deck: unshuffled(decks).reverse(),
    discards: [],
    turnedUp: null,
    seats: range(seats).map(() => ({ hand: [], collection: [], skips: 0, left: false, decisions: 0 })),
    turn: 0,
    active: options.firstSeat ?? 0,
    nextSlot: 1,
    stepsThisTurn: 0,
    sprung: [],
    secretsWithdrawn: 0,
    effects: [],
    question: null,
    winner: null,
  };
}

export function clone(state: State): State {
  return {
    ...state,
    deck: state.deck.slice(),
    discards: state.discards.slice(),
    seats: state.seats.map((seat) => ({
      ...seat,
      hand: seat.hand.slice(),
      collection: seat.collection.slice(),
    })),
    effects: state.effects.map((effect) => ({ ...effect })),
  };
}

export function cardOf(state: State, id: string): Card {
  const card = state.cards[id];
  if (card === undefined) throw new RangeError('This game has no such card.');
  return card;
}

export function innermost(state: State): Effect {
  return at(state.effects, state.effects.length - 1);
}

export function stepsOf(state: State, effect: Effect): readonly Step[] {
  return cardOf(state, effect.card)[effect.ability];
}

export function stepOf(state: State, effect: Effect): Step {
  return at(stepsOf(state, effect), effect.step);
}

export function hasLeft(state: State, seat: number): boolean {
  return at(state.seats, seat).left;
}

/** The seats still in the game, going round from `first`. */
export function seatsFrom(state: State, first: number): number[] {
  const seats: number[] = [];
  for (let offset = 0; offset < state.seats.length; offset++) {
    const seat = (first + offset) % state.seats.length;
    if (!hasLeft(state, seat)) seats.push(seat);
  }
  return seats;
}

export function opponentsOf(state: State, seat: number): number[] {
  return seatsFrom(state, seat).filter((other) => other !== seat);
}

export function placedAt(state: State, seat: number, slot: number): Placed {
  const { collection } = at(state.seats, seat);
  return at(
    collection,
    collection.findIndex((placed) => placed.slot === slot),
  );
}

export function holderOf(state: State, slot: number): number {
  return state.seats.findIndex(({ collection }) => collection.some((placed) => placed.slot === slot));
}

export function hasSeen({ seenBy }: Placed, viewer: Viewer): boolean {
  if (seenBy === EVERYONE || viewer === 'all') return true;
  return viewer !== 'spectator' && (seenBy & (1 << viewer)) !== 0;
}

/** The seats whose bits are set, or null for a card that is no secret to anyone. */
export function seatsIn(state: State, seenBy: number): number[] | null {
  return seenBy === EVERYONE
    ? null
    : range(state.seats.length).filter((seat) => (seenBy & (1 << seat)) !== 0);
}
