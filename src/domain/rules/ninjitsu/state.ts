import { at, range } from '../lists.js';
import type { Setup, Viewer } from '../ruleset.js';
import type { Step } from './decks/compile-steps.js';
import { compileDecks, unshuffled, type Card, type LiesAs } from './decks/compile.js';
import { traitsOf, type Traits } from './decks/traits.js';
import type { QuestionKind } from './events.js';
import type { Options } from './options.js';
import type {
  AnnouncedMove,
  Attachment,
  Counters,
  Deed,
  Lasting,
  Lock,
  Notes,
  WaitingTrigger,
} from './progress-schemas.js';
import type { Ninjitsu } from './types.js';

export type { LiesAs };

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
 * An ability being carried out. Its progress is exact wherever it can rest: at a question, or
 * under another effect. Its lists are replaced rather than changed.
 */
export interface Effect {
  readonly card: string;
  readonly ability: 'action' | 'trap' | 'reaction' | 'trigger';
  /** The seat that carries the effect out, which a card's text calls "you". */
  readonly seat: number;
  readonly victim: number | null;
  /** The card is nowhere else, and goes to the discards when the effect ends. */
  holdsCard: boolean;
  /** Null for a card of deck language 1, whose steps know nothing of each other, unless they can be answered. */
  notes: Notes | null;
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

/** A move that waits for reactions, or for their effects. */
export interface Announcement extends AnnouncedMove {
  /** The card that is played, which is nowhere else. Only a play has one. */
  readonly card: string | null;
  readonly seenBy: number;
  /** The answers so far that were no pass. Their cards are still in the hands. */
  readonly reactions: readonly { readonly seat: number; readonly card: string }[];
}

export interface Question {
  readonly seat: number;
  readonly kind: QuestionKind;
  /** Whose cards are to be picked from. */
  readonly of: number | null;
}

export interface State {
  readonly cards: Readonly<Record<string, Card>>;
  readonly traits: Traits;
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
  /** Whose turn it is or, during an extra turn, was. */
  regular: number;

  // Only cards of deck language 2 change the rest. Its lists are replaced rather than changed.
  /** Before the turn is asked, from then on, and once nothing but triggers is left of it. */
  phase: 'start' | 'main' | 'over';
  isReversed: boolean;
  extraTurns: readonly number[];
  extraPlays: number;
  /** The seats that a card has put out, in order. */
  lost: readonly number[];
  /** Outermost first. */
  announcements: readonly Announcement[];
  /** They begin in order, once no effect is in progress. */
  triggers: readonly WaitingTrigger[];
  /** The triggers that have been set off this turn. */
  fired: readonly string[];
  /** Oldest first. */
  attachments: readonly Attachment[];
  locks: readonly Lock[];
  counters: readonly Counters[];
  /** Oldest first. */
  lasting: readonly Lasting[];
  /** Of the last few turns, if any card asks. */
  deeds: readonly Deed[];
  /** From the top of the deck down: a bit for each seat that has seen the card there. */
  deckSeenBy: readonly number[];
  /** By seat: who was last said to see its hand. */
  watchers: readonly number[];
  /** A bit for each hand that has changed since then, other than in plain sight. */
  unshown: number;
}

export function initial({ seats, options, decks }: Setup<Ninjitsu>): State {
  const cards = compileDecks(decks);
  return {
    cards,
    traits: traitsOf(cards),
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
    regular: options.firstSeat ?? 0,
    phase: 'over',
    isReversed: false,
    extraTurns: [],
    extraPlays: 0,
    lost: [],
    announcements: [],
    triggers: [],
    fired: [],
    attachments: [],
    locks: [],
    counters: [],
    lasting: [],
    deeds: [],
    deckSeenBy: [],
    watchers: range(seats).map(() => 0),
    unshown: 0,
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
  const card = cardOf(state, effect.card);
  return effect.ability === 'trigger'
    ? at(card.triggers, effect.notes?.trigger ?? -1).steps
    : card[effect.ability];
}

export function stepOf(state: State, effect: Effect): Step {
  return at(stepsOf(state, effect), effect.step);
}

export function hasLeft(state: State, seat: number): boolean {
  return at(state.seats, seat).left;
}

/** The seats still in the game, in the order of play from `first`. */
export function seatsFrom(state: State, first: number): number[] {
  const seats: number[] = [];
  const count = state.seats.length;
  for (let offset = 0; offset < count; offset++) {
    const seat = (first + (state.isReversed ? count - offset : offset)) % count;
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

export function findPlaced(state: State, slot: number): Placed | undefined {
  return state.seats[holderOf(state, slot)]?.collection.find((placed) => placed.slot === slot);
}

/** The slot of the card that this one is attached to. */
export function hostOf({ attachments }: State, slot: number | null): number | null {
  return attachments.find((attachment) => attachment.slot === slot)?.host ?? null;
}

export function isAmong(bits: number, viewer: Viewer): boolean {
  if (bits === EVERYONE || viewer === 'all') return true;
  return viewer !== 'spectator' && (bits & (1 << viewer)) !== 0;
}

export function hasSeen({ seenBy }: Pick<Placed, 'seenBy'>, viewer: Viewer): boolean {
  return isAmong(seenBy, viewer);
}

export function bitsOf(seats: readonly number[] | null): number {
  return seats?.reduce((bits, seat) => bits | (1 << seat), 0) ?? EVERYONE;
}

/** The seats whose bits are set, or null for a card that is no secret to anyone. */
export function seatsIn(state: State, seenBy: number): number[] | null {
  return seenBy === EVERYONE
    ? null
    : range(state.seats.length).filter((seat) => (seenBy & (1 << seat)) !== 0);
}

export function isPicking({ question }: State): boolean {
  return question?.kind === 'slot' || question?.kind === 'card';
}
