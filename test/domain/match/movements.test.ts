import { createdMatch, evolve } from '../../../src/domain/match/evolve.js';
import { movementsOf } from '../../../src/domain/match/movements.js';
import { leaversOf, rulesetOf, waitingFor } from '../../../src/domain/match/state.js';
import { range } from '../../../src/domain/rules/lists.js';
import type { Movement } from '../../../src/domain/rules/movements.js';
import type { Viewer } from '../../../src/domain/rules/ruleset.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import type { Json } from '../../support/api.js';
import { GAME_ID, termsFor, TestMatch } from '../../support/match.js';
import { randomDeck } from '../../support/random-deck.js';

interface Lying {
  card: string | null;
  slot?: number;
}

/** A viewer that knows no rules, and nothing but the movements. */
class Zones {
  private readonly zones = new Map<string, Lying[]>();

  of(name: string) {
    if (!this.zones.has(name)) this.zones.set(name, []);
    return this.zones.get(name)!;
  }

  apply({ from, to, card, slot }: Movement) {
    if (from !== 'outside') this.take(from, card, slot);
    this.of(to).push({ card: card ?? null, slot });
  }

  private take(name: string, card: string | undefined, slot: number | undefined) {
    const zone = this.of(name);
    const bySlot = zone.findIndex((lying) => slot !== undefined && lying.slot === slot);
    // When an unseen card leaves, any of those that were known may be the one.
    if (card === undefined && bySlot < 0) for (const lying of zone) lying.card = null;
    const find = (wanted: string | null | undefined) => zone.findIndex((lying) => lying.card === wanted);
    const byCard = find(card) < 0 ? find(null) : find(card);
    const index = bySlot < 0 ? byCard : bySlot;
    if (index < 0) throw new Error(`No ${card ?? 'card'} lies in ${name}.`);
    zone.splice(index, 1);
  }
}

/** A zone as a table shows it: its cards, or how many it has. */
type Shown = [zone: string, cards: number | (string | null)[] | Lying[]];

const ZONES_OF: Record<string, (table: Json) => Shown[]> = {
  ninjan: ({ piles, seats }) => [
    ...piles.map((cards: string[], pile: number) => [`pile:${pile}`, cards]),
    ...seats.flatMap((own: Json, seat: number) => [
      [`hand:${seat}`, own.hand ?? own.handSize],
      [`pick:${seat}`, own.hasPicked ? [own.pick] : []],
      [`captured:${seat}`, own.captured],
      [`withdrawn:${seat}`, own.withdrawn],
    ]),
  ],
  ninjitsu: ({ deck, deckSize, discards, turnedUp, effects, seats }) => [
    ['deck', deck ?? Array(deckSize).fill(null)],
    ['discards', discards],
    ['turned-up', turnedUp ? [turnedUp] : []],
    ['effects', effects.filter((effect: Json) => effect.holdsCard).map((effect: Json) => effect.card)],
    ...seats.flatMap((own: Json, seat: number) => [
      [`hand:${seat}`, own.hand ?? own.handSize],
      [`collection:${seat}`, own.collection],
    ]),
  ],
};

function faultIn(zones: Zones, [name, shown]: Shown) {
  // A table lists only those of a leaver's cards that were seen.
  const lying = zones.of(name).filter(({ card }) => card !== null || !name.startsWith('withdrawn'));
  const label = (item: Lying | string | null) =>
    item && typeof item === 'object'
      ? `${name.startsWith('collection') ? item.slot : ''}${item.card}`
      : `${item}`;
  const [ours, theirs] =
    typeof shown === 'number'
      ? [lying.length, shown]
      : [lying, shown].map((cards) => cards.map(label).sort().join());
  return ours === theirs ? [] : [`${name} holds ${ours}, and the table shows ${theirs}`];
}

function randomGame(ruleset: string, seed: number) {
  const rng = new Rng(`${ruleset} ${seed}`);
  const decks = ruleset === 'ninjitsu' && seed % 2 === 0 ? { decks: [randomDeck(seed)] } : {};
  const match = TestMatch.started({ ...termsFor(ruleset, { seats: 2 + (seed % 4) }), ...decks }, seed);
  while (match.state.status === 'running' && match.events.length < 400) {
    const seat = rng.pick(waitingFor(match.state));
    const staying = range(match.state.seats.length).filter((each) => !leaversOf(match.state).includes(each));
    if (rng.fraction() < 0.02) match.resign(rng.pick(staying));
    else match.move(seat, rng.pick(match.legalMoves(seat)));
  }
  return match;
}

it.each([
  ['ninjan', 6],
  ['ninjitsu', 19],
])(
  'the movements of %s alone lead every viewer to their table’s cards, after each event',
  (ruleset, kinds) => {
    const moving = new Set<string>();
    for (let seed = 0; seed < 40; seed++) {
      const { events, state: last } = randomGame(ruleset, seed);
      const viewers = [...range(last.seats.length), 'spectator', 'all'].map(
        (viewer) => [viewer as Viewer, new Zones()] as const,
      );
      const state = createdMatch(GAME_ID, events[0]!);
      for (const event of events.slice(1)) {
        evolve(state, event);
        for (const [viewer, zones] of state.position && event.type !== 'GameStarted' ? viewers : []) {
          // A page of events has only the latest state to go by.
          const movements = movementsOf(last, event, viewer);
          for (const movement of movements) zones.apply(movement);
          if (movements.length > 0) moving.add(event.type);
          const shown = ZONES_OF[ruleset]!(rulesetOf(state).view(state.position!, viewer));
          const [fault] = shown.flatMap((zone) => faultIn(zones, zone));
          if (fault)
            throw new Error(`Game ${seed}, after ${event.type} ${event.seq}, for ${viewer}: ${fault}.`);
        }
      }
    }

    expect(moving.size).toBe(kinds);
  },
);
