import { DECK, PILES, ROUNDS, SUITS, positionOf, suitOf, valueOf } from '../../rules/ninjan/cards.js';
import type { NinjanTable } from '../../rules/ninjan/schemas.js';
import { MAX_SEATS } from '../../rules/schema.js';

/** Here a card is its position in the standard order, and a suit its index in `SUITS`. */
export const NO_CARD = -1;

const CARD_VALUES = Int8Array.from(DECK, valueOf);
const CARD_SUITS = Int8Array.from(DECK, (card) => SUITS.indexOf(suitOf(card)));

export const valueAt = (card: number): number => CARD_VALUES[card] as number;
export const suitAt = (card: number): number => CARD_SUITS[card] as number;
export const preyOf = (suit: number): number => (suit === 2 ? 0 : suit + 1);
export const hunterOf = (suit: number): number => (suit === 0 ? 2 : suit - 1);

/** The three piles, reduced to what decides a capture. */
export class Piles {
  readonly tops = new Int32Array(PILES);
  readonly sums = new Int32Array(PILES);

  copy(other: Piles): void {
    for (let pile = 0; pile < PILES; pile++) {
      this.tops[pile] = other.tops[pile] as number;
      this.sums[pile] = other.sum(pile);
    }
  }

  sum(pile: number): number {
    return this.sums[pile] as number;
  }

  /** The richest pile that the suit beats, or -1. */
  richestBeaten(suit: number): number {
    const prey = preyOf(suit);
    let best = -1;
    for (let pile = 0; pile < PILES; pile++) {
      if (this.tops[pile] === prey && (best < 0 || this.sum(pile) > this.sum(best))) best = pile;
    }
    return best;
  }

  /** The most that the suit could capture: 0 if it beats no pile. */
  gain(suit: number): number {
    const pile = this.richestBeaten(suit);
    return pile < 0 ? 0 : this.sum(pile);
  }

  /** The richest pile that the card beats, or else the poorest. */
  greedyPile(card: number): number {
    let best = this.richestBeaten(suitAt(card));
    if (best >= 0) return best;
    best = this.sum(1) < this.sum(0) ? 1 : 0;
    return this.sum(2) < this.sum(best) ? 2 : best;
  }

  /** Captures or stacks, and gives the points taken. */
  place(card: number, pile: number): number {
    const taken = this.tops[pile] === preyOf(suitAt(card)) ? this.sum(pile) : 0;
    this.sums[pile] = this.sum(pile) - taken + valueAt(card);
    this.tops[pile] = suitAt(card);
    return taken;
  }
}

export class Hand {
  readonly cards = new Int32Array(ROUNDS);
  size = 0;

  copy(other: Hand): void {
    this.size = other.size;
    for (let index = 0; index < other.size; index++) this.cards[index] = other.card(index);
  }

  card(index: number): number {
    return this.cards[index] as number;
  }

  add(card: number): void {
    this.cards[this.size++] = card;
  }

  /** Takes the card out. The last one moves into its place. */
  remove(card: number): void {
    let index = 0;
    while (this.cards[index] !== card) index++;
    this.cards[index] = this.card(--this.size);
  }
}

export interface Seat {
  readonly hand: Hand;
  pick: number;
  score: number;
}

/** A game in a form that plays out in microseconds, with nothing allocated. The tests hold it to the rules. */
export class Board {
  readonly piles = new Piles();
  readonly seats: readonly Seat[];
  private readonly order = new Int32Array(MAX_SEATS);
  private placed = 0;
  private revealed = 0;

  constructor(seatCount: number) {
    this.seats = Array.from({ length: seatCount }, () => ({ hand: new Hand(), pick: NO_CARD, score: 0 }));
  }

  /** As much as the table shows: hidden hands stay empty. */
  static of(table: NinjanTable): Board {
    const board = new Board(table.seats.length);
    for (const [pile, cards] of table.piles.entries()) {
      board.piles.tops[pile] = suitAt(cards.map(positionOf).at(-1) ?? 0);
    }
    board.piles.sums.set(table.pileSums);
    for (const [seat, { hand, pick, score }] of table.seats.entries()) {
      const own = board.seat(seat);
      for (const card of hand ?? []) own.hand.add(positionOf(card));
      own.pick = pick === null ? NO_CARD : positionOf(pick);
      own.score = score;
    }
    board.order.set(table.order);
    board.revealed = table.order.length;
    return board;
  }

  seat(seat: number): Seat {
    return this.seats[seat] as Seat;
  }

  copy(other: Board): void {
    this.piles.copy(other.piles);
    for (let seat = 0; seat < this.seats.length; seat++) {
      const own = this.seat(seat);
      const source = other.seat(seat);
      own.hand.copy(source.hand);
      own.pick = source.pick;
      own.score = source.score;
      this.order[seat] = other.order[seat] as number;
    }
    this.placed = other.placed;
    this.revealed = other.revealed;
  }

  pick(seat: number, card: number): void {
    const own = this.seat(seat);
    own.hand.remove(card);
    own.pick = card;
  }

  /** Puts the seats that have picked in the order of placing. */
  reveal(): void {
    this.placed = 0;
    this.revealed = 0;
    for (let seat = 0; seat < this.seats.length; seat++) {
      const card = this.seat(seat).pick;
      if (card === NO_CARD) continue;
      this.order[this.cardsBefore(card)] = seat;
      this.revealed++;
    }
  }

  placeNext(pile: number): void {
    const own = this.seat(this.order[this.placed++] as number);
    own.score += this.piles.place(own.pick, pile);
    own.pick = NO_CARD;
  }

  /** Places the cards that are left of this round, each on its greedy pile. */
  finishRound(): void {
    while (this.placed < this.revealed) {
      this.placeNext(this.piles.greedyPile(this.seat(this.order[this.placed] as number).pick));
    }
  }

  private cardsBefore(card: number): number {
    let higher = 0;
    let equal = 0;
    let rival = NO_CARD;
    for (const { pick } of this.seats) {
      if (pick === NO_CARD || pick === card) continue;
      if (valueAt(pick) > valueAt(card)) higher++;
      else if (valueAt(pick) === valueAt(card)) {
        equal++;
        rival = pick;
      }
    }
    if (equal === 2) return higher + suitAt(card);
    return higher + (equal === 1 && preyOf(suitAt(rival)) === suitAt(card) ? 1 : 0);
  }
}
