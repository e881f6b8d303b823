import { at } from '../../rules/lists.js';
import { ongoingAs } from '../../rules/ninjitsu/ongoing.js';
import { targetOf, visibleScoreOf } from '../../rules/ninjitsu/collection.js';
import { tally } from '../../rules/ninjitsu/counts.js';
import type { Card } from '../../rules/ninjitsu/decks/compile.js';
import type { Ongoing } from '../../rules/ninjitsu/decks/schema.js';
import type { Per } from '../../rules/ninjitsu/decks/vocabulary.js';
import { cardOf, hasSeen, type LiesAs, type State } from '../../rules/ninjitsu/state.js';

export type Place = LiesAs | 'hand';

const COUNTED: Readonly<Partial<Record<Per, Place>>> = {
  'your-secrets': 'secret',
  'your-treasures': 'treasure',
  'your-permanents': 'permanent',
  'your-hand': 'hand',
};

/** What an effect on its holder is worth to them, against the same effect on others. */
export const sideOf = (effect: Ongoing): number =>
  effect.for === 'opponents' ? -1 : effect.for === 'everyone' ? 0 : 1;

/** One seat's position, as far as a viewer can tell. A card that the viewer has not seen is null here. */
export class Standing {
  score = 0;
  /** The part of the score that lies face up. */
  shown = 0;
  unseen = 0;
  readonly target: number;
  readonly counts: Record<Place, number> = { secret: 0, treasure: 0, permanent: 0, curse: 0, hand: 0 };
  /** What its keys and bonuses add for one more card in each place. */
  readonly slopes: Record<Place, number> = { secret: 0, treasure: 0, permanent: 0, curse: 0, hand: 0 };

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
    if (state.traits.isFirstLanguage) return;
    // Sets, attachments and the others' cards count too, and the rules know how.
    const shown = visibleScoreOf(state, seat);
    this.score += shown - this.shown;
    this.shown = shown;
  }

  /** How much nearer to its target the card brings the seat. `from` is where it is now; null for elsewhere. */
  pointsOf(card: Card | null, as: LiesAs, from: Place | null): number {
    let points = this.slopes[as] - (from === 'hand' ? this.slopes.hand : 0);
    if (card === null) return points + this.unseenWorth;
    if (as === 'secret' && card.key !== null) {
      return points + card.key.base + card.key.plus * this.tally(card.key.per, as, from);
    }
    if (as === 'treasure' || as === 'secret') points += card.points ?? 0;
    for (const effect of ongoingAs(card, as)) {
      const { bonus = 0, per, target = 0 } = effect;
      const own = bonus * (per === undefined ? 1 : this.tally(per, as, from)) - target;
      points += card.isFirstLanguage ? own : (own + this.setPoints(card, effect, as, from)) * sideOf(effect);
    }
    return points;
  }

  /** What the card adds to its set, as one of its copies. */
  private setPoints(
    card: Card,
    { bonusBySet, targetBySet }: Ongoing,
    as: LiesAs,
    from: Place | null,
  ): number {
    const amounts = bonusBySet ?? targetBySet?.map((amount) => -amount);
    if (!amounts) return 0;
    const { collection } = at(this.state.seats, this.seat);
    const copies = collection.filter(
      (placed) => placed.as === as && cardOf(this.state, placed.card) === card,
    ).length;
    const size = copies + (from === as ? 0 : 1);
    const amountAt = (count: number): number => amounts[Math.min(count, amounts.length) - 1] ?? 0;
    return amountAt(size) - amountAt(size - 1);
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
    if (place) this.slopes[place] += each;
    return each * this.tally(per, null, null);
  }

  private tally(per: Per, to: Place | null, from: Place | null): number {
    const place = COUNTED[per];
    if (place) return this.counts[place] + Number(place === to) - Number(place === from);
    return tally(this.state, { seat: this.seat, notes: null }, per);
  }
}
