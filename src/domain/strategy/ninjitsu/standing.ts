import { at } from '../../rules/lists.js';
import { targetOf } from '../../rules/ninjitsu/collection.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import type { Ongoing, Per } from '../../rules/ninjitsu/decks/schema.js';
import { cardOf, hasSeen, type LiesAs, type State } from '../../rules/ninjitsu/state.js';

export type Place = LiesAs | 'hand';

const COUNTED: Readonly<Record<Per, Place | null>> = {
  'your-secrets': 'secret',
  'your-treasures': 'treasure',
  'your-permanents': 'permanent',
  'your-hand': 'hand',
  'opponents-secrets': null,
};

const NONE: readonly Ongoing[] = [];

export function ongoingAs(card: Card | null, as: LiesAs): readonly Ongoing[] {
  if (card === null || as === 'secret') return NONE;
  return as === 'treasure' ? card.chest : card.permanent;
}

/** One seat's position, as far as a viewer can tell. A card that the viewer has not seen is null here. */
export class Standing {
  score = 0;
  /** The part of the score that lies face up. */
  shown = 0;
  unseen = 0;
  readonly target: number;
  readonly counts: Record<Place, number> = { secret: 0, treasure: 0, permanent: 0, hand: 0 };
  /** What its keys and bonuses add for one more card in each place. */
  readonly slopes: Record<Place, number> = { secret: 0, treasure: 0, permanent: 0, hand: 0 };

  constructor(
    private readonly state: State,
    private readonly seat: number,
    viewer: number,
    private readonly unseenWorth: number,
  ) {
    const { hand, collection } = at(state.seats, seat);
    this.target = targetOf(state, seat);
    this.counts.hand = hand.length;
    for (const { as } of collection) this.counts[as]++;
    for (const placed of collection) {
      if (hasSeen(placed, viewer)) this.count(cardOf(state, placed.card), placed.as);
      else this.unseen++;
    }
    this.score += this.unseen * unseenWorth;
  }

  /** How much nearer to its target the card brings the seat. `from` is where it is now; null for elsewhere. */
  pointsOf(card: Card | null, as: LiesAs, from: Place | null): number {
    let points = this.slopes[as] - (from === 'hand' ? this.slopes.hand : 0);
    if (card === null) return points + this.unseenWorth;
    if (as === 'secret' && card.key !== null) {
      return points + card.key.base + card.key.plus * this.tally(card.key.per, as, from);
    }
    if (as !== 'permanent') points += card.points ?? 0;
    for (const { bonus = 0, per, target = 0 } of ongoingAs(card, as)) {
      points += bonus * (per === undefined ? 1 : this.tally(per, as, from)) - target;
    }
    return points;
  }

  private count(card: Card, as: LiesAs): void {
    if (as === 'secret') {
      const { key, points } = card;
      this.score += key === null ? (points ?? 0) : key.base + this.countPer(key.per, key.plus);
      return;
    }
    let points = as === 'treasure' ? (card.points ?? 0) : 0;
    for (const { bonus = 0, per } of ongoingAs(card, as)) {
      points += per === undefined ? bonus : this.countPer(per, bonus);
    }
    this.score += points;
    this.shown += points;
  }

  private countPer(per: Per, each: number): number {
    const place = COUNTED[per];
    if (place !== null) this.slopes[place] += each;
    return each * this.tally(per, null, null);
  }

  private tally(per: Per, to: Place | null, from: Place | null): number {
    const place = COUNTED[per];
    if (place !== null) return this.counts[place] + Number(place === to) - Number(place === from);
    const others = this.state.seats.filter((_, seat) => seat !== this.seat);
    return others.flatMap(({ collection }) => collection).filter(({ as }) => as === 'secret').length;
  }
}
