import { at, range } from '../lists.js';

/** In standard order, in which each suit beats the next and the last beats the first. */
export const SUITS = ['rock', 'scissors', 'paper'] as const;
export type Suit = (typeof SUITS)[number];
export type Card = `${Suit}:${number}`;

export const PILES = 3;
export const ROUNDS = 9;
export const MAX_BOUTS = 10;

const VALUES = range(17)
  .map((index) => index - 6)
  .filter((value) => value !== 0);

const FACES = SUITS.flatMap((suit) => VALUES.map((value) => ({ suit, value })));

/** The unshuffled deck, in standard order. */
export const DECK: readonly Card[] = FACES.map(({ suit, value }): Card => `${suit}:${value}`);

const POSITIONS = new Map(DECK.map((card, index) => [card, index]));

const VICTIMS: Readonly<Record<Suit, Suit>> = { rock: 'scissors', scissors: 'paper', paper: 'rock' };

/** The card's place in the standard order. */
export function positionOf(card: Card): number {
  return POSITIONS.get(card) ?? -1;
}

export function suitOf(card: Card): Suit {
  return at(FACES, positionOf(card)).suit;
}

export function valueOf(card: Card): number {
  return at(FACES, positionOf(card)).value;
}

export function victimOf(suit: Suit): Suit {
  return VICTIMS[suit];
}

export function sumOf(cards: readonly Card[]): number {
  let sum = 0;
  for (const card of cards) sum += valueOf(card);
  return sum;
}

export function inStandardOrder(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => positionOf(a) - positionOf(b));
}
