import { positionOf } from '../../rules/ninjan/cards.js';
import { unseenCards } from '../../rules/ninjan/redeal.js';
import type { NinjanEvent } from '../../rules/ninjan/schemas.js';
import type { NinjanTypes } from '../../rules/ninjan/state.js';
import type { Rng } from '../rng.js';
import type { Situation } from '../strategy.js';
import { Board, Hand, NO_CARD, Piles, suitAt, valueAt } from './board.js';
import { STYLES, chanceOfPick, type Style } from './styles.js';
import type { PickWeights } from './weights.js';

const BURN_IN = 60;
const SWAPS_PER_WORLD = 3;

interface PastPick {
  readonly piles: Piles;
  readonly card: number;
}

export interface Rival {
  readonly seat: number;
  /** The rival's cards. A pick that is still hidden counts as one of them, so every rival holds the same number. */
  readonly hand: Hand;
  /** Latest first. */
  readonly past: readonly PastPick[];
  style: Style;
  /** The chance that this hand and style would have made those picks. */
  fit: number;
}

/**
 * Guesses at the rivals' hands and styles. It walks from guess to guess (Metropolis), dwelling on
 * those that explain their picks so far. A rival who let a rich pile go probably lacks the suit for it.
 */
export class Beliefs {
  readonly board: Board;
  readonly rivals: readonly Rival[];
  /** The unseen cards that no rival holds in this guess. */
  private readonly spare: Int32Array;
  private readonly scratch = new Hand();

  constructor(
    { table, seat: own, events }: Situation<NinjanTypes>,
    private readonly weights: PickWeights,
    private readonly rng: Rng,
  ) {
    this.board = Board.of(table);
    const unseen = rng.chance().shuffle(unseenCards(table)).items.map(positionOf);
    this.rivals = table.seats.flatMap(({ left, handSize, hasPicked }, seat) => {
      if (seat === own || left) return [];
      const { hand, pick } = this.board.seat(seat);
      const size = handSize + (hasPicked && pick === NO_CARD ? 1 : 0);
      for (const card of unseen.splice(0, size)) hand.add(card);
      return [{ seat, hand, past: pastPicks(events, seat), style: rng.pick(STYLES), fit: 0 }];
    });
    this.spare = Int32Array.from(unseen);
    for (let step = 0; step < BURN_IN; step++) this.step();
  }

  step(): void {
    for (const rival of this.rivals) {
      const { style } = rival;
      rival.style = this.rng.pick(STYLES);
      if (!this.accepts(rival, null)) rival.style = style;
      for (let swap = 0; swap < SWAPS_PER_WORLD && rival.hand.size > 0; swap++) this.trySwap(rival);
    }
  }

  /** Exchanges one of the rival's cards for any unseen card. At five seats, another rival holds every such card. */
  private trySwap(rival: Rival): void {
    const { size, cards } = rival.hand;
    const place = this.rng.below(this.rivals.length * size + this.spare.length);
    const other = this.rivals[Math.floor(place / size)] ?? null;
    if (other === rival) return;
    const source = other?.hand.cards ?? this.spare;
    const index = other === null ? place - this.rivals.length * size : place % size;
    const held = this.rng.below(size);
    exchange(cards, held, source, index);
    if (!this.accepts(rival, other)) exchange(cards, held, source, index);
  }

  /** Whether to keep a change that was made to one rival, or two. */
  private accepts(rival: Rival, other: Rival | null): boolean {
    const fit = this.fitOf(rival);
    const otherFit = other === null ? 1 : this.fitOf(other);
    if (fit * otherFit < rival.fit * (other?.fit ?? 1) * this.rng.fraction()) return false;
    rival.fit = fit;
    if (other !== null) other.fit = otherFit;
    return true;
  }

  private fitOf({ hand: held, past, style }: Rival): number {
    const hand = this.scratch;
    hand.copy(held);
    let fit = 1;
    for (const { piles, card } of past) {
      hand.add(card);
      fit *= chanceOfPick(style, piles, hand, this.weights, card);
    }
    return fit;
  }
}

function exchange(one: Int32Array, oneIndex: number, other: Int32Array, otherIndex: number): void {
  const card = one[oneIndex] as number;
  one[oneIndex] = other[otherIndex] as number;
  other[otherIndex] = card;
}

function pastPicks(events: readonly NinjanEvent[], seat: number): PastPick[] {
  const piles = new Piles();
  const past: PastPick[] = [];
  for (const { type, data } of events) {
    if (type === 'CardsDealt') {
      piles.tops.set(data.piles.map(positionOf).map(suitAt));
      piles.sums.set(data.piles.map(positionOf).map(valueAt));
    } else if (type === 'PileCaptured' || type === 'CardStacked') {
      piles.place(positionOf(data.card), data.pile);
    } else if (type === 'PicksRevealed') {
      const then = new Piles();
      then.copy(piles);
      const own = data.picks.filter((pick) => pick.seat === seat);
      past.unshift(...own.map(({ card }) => ({ piles: then, card: positionOf(card) })));
    }
  }
  return past;
}
