import { at } from '../../rules/lists.js';
import { targetOf, worthOf } from '../../rules/ninjitsu/collection.js';
import { unshuffled } from '../../rules/ninjitsu/decks/compile.js';
import { notYetPicked } from '../../rules/ninjitsu/effects/candidates.js';
import { refit } from '../../rules/ninjitsu/redeal.js';
import { clone, type State } from '../../rules/ninjitsu/state.js';
import type { Ninjitsu } from '../../rules/ninjitsu/types.js';
import type { Rng } from '../rng.js';
import type { Situation } from '../strategy.js';
import { habitsFor, type Habits } from './habits.js';
import { UNSEEN, knownState } from './known-state.js';
import { Memory } from './memory.js';

const ATTEMPTS = 4;

/** Whole states that the seat cannot tell from the real one. */
export class Worlds {
  readonly known: State;
  private readonly memory: Memory;
  private readonly habits: Habits;
  /** The unseen cards, but for those that the memory can place. */
  private readonly loose: readonly string[];
  /** Those of them that can be in the deck, if not all can. */
  private readonly inDeck: readonly string[] | null;

  constructor(
    situation: Situation<Ninjitsu>,
    private readonly rng: Rng,
  ) {
    this.known = knownState(situation);
    this.memory = new Memory(situation.seat, situation.events, this.known);
    this.habits = habitsFor(situation.setup);
    const { deck, discards, seats, effects, announcements } = this.known;
    // What the table shows of a hand is not remembered on top of that.
    seats.forEach(({ hand }, seat) => hand.some((card) => card !== UNSEEN) && this.memory.forgetHand(seat));
    this.loose = notYetPicked(unshuffled(situation.setup.decks), [
      ...deck.filter((card) => card !== UNSEEN),
      ...announcements.flatMap(({ card }) => card ?? []),
      ...discards,
      ...seats.flatMap(({ hand, collection }) => [...hand, ...collection.map(({ card }) => card)]),
      ...effects.filter(({ holdsCard }) => holdsCard).map(({ card }) => card),
      ...this.memory.traces.map(({ card }) => card),
    ]);
    const { reshuffled } = this.memory;
    this.inDeck = reshuffled && notYetPicked(this.loose, notYetPicked(this.loose, reshuffled));
  }

  sample(): State {
    for (let attempt = 1; ; attempt++) {
      const world = this.deal();
      if (attempt === ATTEMPTS || !this.hasMissedWin(world)) return world;
    }
  }

  private deal(): State {
    const { rng, habits } = this;
    const world = clone(this.known);
    const secrets = this.placeTraces(world);
    const deck = this.inDeck && rng.chance().shuffle(this.inDeck).items.slice(0, world.deck.length);
    const pool = notYetPicked(this.loose, deck ?? []);
    for (const seat of world.seats) {
      seat.collection = seat.collection.map((placed) =>
        placed.card === UNSEEN
          ? { ...placed, card: secrets.get(placed.slot) ?? this.take(pool, habits.secret) }
          : placed,
      );
    }
    for (const seat of world.seats) {
      seat.hand = seat.hand.map((card) => (card === UNSEEN ? this.take(pool, habits.hand) : card)).sort();
    }
    world.announcements = world.announcements.map((each) =>
      each.card === UNSEEN ? { ...each, card: this.take(pool, habits.secret) } : each,
    );
    const rest = deck ?? rng.chance().shuffle(pool).items;
    world.deck = world.deck.map((card) => (card === UNSEEN ? at(rest.splice(-1), 0) : card));
    if (!world.traits.isFirstLanguage) refit(world);
    return world;
  }

  /**
   * Puts remembered cards in hands, and returns those that are to be secrets. The newest fit the fewest
   * places, so they go first.
   */
  private placeTraces(world: State): Map<number, string> {
    const secrets = new Map<number, string>();
    for (const { card, seat, slots } of this.memory.traces.toReversed()) {
      const { hand } = at(world.seats, seat);
      const free = slots.filter((slot) => !secrets.has(slot));
      const handRoom = hand.filter((held) => held === UNSEEN).length * (this.habits.hand.get(card) ?? 1);
      const secretRoom = free.length * (this.habits.secret.get(card) ?? 1);
      if (this.rng.fraction() * (handRoom + secretRoom) < handRoom) hand[hand.indexOf(UNSEEN)] = card;
      else secrets.set(this.rng.pick(free), card);
    }
    return secrets;
  }

  private take(pool: string[], leanings: ReadonlyMap<string, number>): string {
    let total = 0;
    for (const card of pool) total += leanings.get(card) ?? 1;
    let roll = this.rng.fraction() * total;
    let index = 0;
    while (index < pool.length - 1 && (roll -= leanings.get(at(pool, index)) ?? 1) >= 0) index++;
    return at(pool.splice(index, 1), 0);
  }

  /**
   * Whether a seat would have won at the start of its last turn with these cards. It is a guess, since a
   * key's worth may have changed.
   */
  private hasMissedWin(world: State): boolean {
    // A target that others can change may have been higher then.
    return (
      !world.traits.reachesOthers &&
      world.seats.some(({ collection }, seat) => {
        const recent = this.memory.newSlots.get(seat);
        const earlier = collection.filter(({ slot }) => recent?.includes(slot) === false);
        const score = earlier.reduce((sum, placed) => sum + worthOf(world, seat, placed), 0);
        return (
          score >= targetOf(world, seat) &&
          at(this.known.seats, seat).collection.some(({ card }) => card === UNSEEN)
        );
      })
    );
  }
}
