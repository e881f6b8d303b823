import { at } from '../../rules/lists.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import { cardOf, hasSeen, type LiesAs, type Placed, type State } from '../../rules/ninjitsu/state.js';
import type { Lore } from './lore.js';
import { perksOf } from './perks.js';
import { Standing } from './standing.js';
import type { Weights } from './weights.js';

const POINT = 0.1;
const USEFUL_SURPLUS = 12;
/** Far more than a decision with the shipped decks takes. It keeps one quick whatever the deck. */
const MAX_WORK = 4000;

/** Rises smoothly from 0 to 1, through a half at 0. */
function ramp(x: number): number {
  return 0.5 + x / (2 * Math.sqrt(1 + x * x));
}

/** What changes on the table are worth to one seat. It reads no card that this seat has not seen. */
export class Outlook {
  /** About how many cards have been looked at. */
  work = 0;
  readonly weights: Weights;
  readonly hand: readonly Card[];
  private readonly standings: readonly Standing[];
  /** By seat: how much its nearness to a win counts. It is less if others move before it, or if it must skip. */
  private readonly urgency: number[];
  private readonly values: readonly number[];
  /** The most points that each card of the hand could add, highest first. */
  private readonly offers: readonly number[];

  constructor(
    readonly state: State,
    readonly me: number,
    readonly lore: Lore,
  ) {
    const { seats } = state;
    this.weights = lore.weights;
    const unseenWorth = lore.meanPoints * this.weights.unseenWorth;
    this.standings = seats.map((_, seat) => new Standing(state, seat, me, unseenWorth));
    this.hand = at(seats, me).hand.map((id) => cardOf(state, id));
    this.offers = this.hand.map((card) => this.offerOf(card)).sort((a, b) => b - a);
    for (const { collection } of seats) this.work += collection.length;
    this.urgency = seats.map(() => 0);
    for (let offset = 1, urgency = 1; offset <= seats.length; offset++) {
      const seat = (state.active + (state.isReversed ? seats.length - offset : offset)) % seats.length;
      const { left, skips } = at(seats, seat);
      this.urgency[seat] = (seat === me ? 1 : urgency) * (skips > 0 ? 1 - this.weights.skipDelay : 1);
      if (!left && skips === 0) urgency *= this.weights.laterThreat;
    }
    this.values = this.standings.map(({ score }, seat) => this.valueAt(seat, score, null));
  }

  /** Counts a look at so many cards, and says whether there is time for it. */
  affords(cards: number): boolean {
    this.work += cards + 1;
    return this.work <= MAX_WORK;
  }

  standing(seat: number): Standing {
    return at(this.standings, seat);
  }

  cardSeen(placed: Placed): Card | null {
    return hasSeen(placed, this.me) ? cardOf(this.state, placed.card) : null;
  }

  /** What something good for the seat is worth to this one. */
  favour(seat: number): number {
    return seat === this.me ? 1 : -this.weights.rivalPoints;
  }

  /** The most points that the card could add if this seat played it. */
  offerOf(card: Card): number {
    return card.key === null
      ? (card.points ?? 0)
      : Math.max(card.points ?? 0, this.standing(this.me).pointsOf(card, 'secret', 'hand'));
  }

  /** `spent` is the card of the hand that would be used up. */
  pointsMerit(seat: number, points: number, spent: Card | null = null): number {
    if (points === 0 && spent === null) return 0;
    return this.valueAt(seat, this.standing(seat).score + points, spent) - at(this.values, seat);
  }

  /** From 0 to 1: how near the best-placed rival is to being one card short of its target. */
  pressure(): number {
    let pressure = 0;
    for (let seat = 0; seat < this.standings.length; seat++) {
      if (seat !== this.me) pressure = Math.max(pressure, this.nearness(seat, this.standing(seat).score));
    }
    return pressure;
  }

  /** Cards that enter the seat's hand, or leave it if `count` is negative. */
  cardsMerit(seat: number, count: number): number {
    const { draw, fullHand, rivalCards } = this.weights;
    const { counts, slopes } = this.standing(seat);
    const each = (this.lore.meanKeepValue * draw) / (1 + Math.abs(fullHand) * counts.hand);
    return count * each * (seat === this.me ? 1 : -rivalCards) + this.pointsMerit(seat, count * slopes.hand);
  }

  skipMerit(seat: number): number {
    const { turn, skipDelay } = this.weights;
    return -this.favour(seat) * turn - skipDelay * this.winInWaiting(seat, this.standing(seat).score);
  }

  /** What a card that lies this way does for its holder, apart from points. */
  perkMerit(seat: number, card: Card | null, as: LiesAs): number {
    return perksOf(card, as) * this.weights.perk * this.favour(seat);
  }

  private nearness(seat: number, score: number): number {
    return ramp((score - this.standing(seat).target + 1.5 * this.lore.meanPoints) / 3);
  }

  private winInWaiting(seat: number, score: number): number {
    const { reach, threat, doubt } = this.weights;
    const { target, unseen } = this.standing(seat);
    const urgency = at(this.urgency, seat);
    if (seat === this.me) return score >= target ? reach * urgency : 0;
    if (unseen === 0) return score >= target ? -threat * urgency : 0;
    const spread = Math.abs(doubt) * this.lore.meanPoints * Math.sqrt(unseen) + 0.1;
    return -threat * urgency * ramp((score + 0.5 - target) / spread);
  }

  private valueAt(seat: number, score: number, spent: Card | null): number {
    const { surplus, near, rivalPoints, rivalNear } = this.weights;
    const excess = score - this.standing(seat).target;
    const waiting = this.winInWaiting(seat, score);
    if (seat !== this.me) {
      return waiting - rivalPoints * score * POINT - rivalNear * this.nearness(seat, score);
    }
    const points = excess < 0 ? excess : surplus * Math.min(excess, USEFUL_SURPLUS);
    const offer = this.offers[spent !== null && this.offerOf(spent) === this.offers[0] ? 1 : 0] ?? 0;
    return waiting + points * POINT + (excess + offer >= 0 ? near : 0);
  }
}
