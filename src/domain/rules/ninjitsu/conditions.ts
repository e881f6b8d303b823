import { at } from '../lists.js';
import { targetOf, visibleScoreOf } from './collection.js';
import type { Card } from './decks/compile.js';
import type { Condition, Conditional, Filter, Per, Test } from './decks/vocabulary.js';
import { MAX_CARDS } from './limits.js';
import { NO_NOTES, NOTHING, type Notes } from './progress-schemas.js';
import { cardOf, opponentsOf, type State } from './state.js';

// Counts and conditions. All that they read is public, so that no outcome gives a hidden card away.

/** Who and what a card's words stand for: `seat` is "you". */
export interface Scope {
  readonly seat: number;
  readonly notes: Notes | null;
}

export function scopeOf(seat: number, them: number | null, slot: number | null = null, it = NOTHING): Scope {
  return { seat, notes: { ...NO_NOTES, them, slot, it } };
}

export function countersOn({ counters }: State, slot: number | null): number {
  return counters.find((each) => each.slot === slot)?.count ?? 0;
}

function has(card: Card, what: NonNullable<Filter['has']>): boolean {
  if (what === 'points' || what === 'no-points') return (card.points === null) === (what === 'no-points');
  if (what === 'key') return card.key !== null;
  return what === 'permanent' ? card.ways.includes(what) : card[what].length > 0;
}

/** A card without points counts as 0. */
export function matches(state: State, id: string, filter: Filter, named: string | null = null): boolean {
  const card = cardOf(state, id);
  const points = card.points ?? 0;
  return (
    points <= (filter.atMost ?? points) &&
    points >= (filter.atLeast ?? points) &&
    (filter.parity === undefined || (filter.parity === 'even') === (points % 2 === 0)) &&
    (filter.rank === undefined || filter.rank === card.rank) &&
    (filter.tag === undefined || card.tags.includes(filter.tag)) &&
    (filter.has === undefined || has(card, filter.has)) &&
    (!filter.named || id === named)
  );
}

function lying(state: State, seat: number, as: string, tag: string | null): number {
  let count = 0;
  for (const placed of at(state.seats, seat).collection) {
    if (placed.as !== as) continue;
    if (tag === null || (as !== 'secret' && cardOf(state, placed.card).tags.includes(tag))) count++;
  }
  return count;
}

function seatTally(state: State, seat: number, what: string, tag: string | null): number {
  if (what === 'hand') return at(state.seats, seat).hand.length;
  if (what === 'score') return visibleScoreOf(state, seat);
  return what === 'target' ? targetOf(state, seat) : lying(state, seat, what, tag);
}

const PARTS = new Map<Per, readonly [whose: string, what: string]>();

function partsOf(per: Per): readonly [whose: string, what: string] {
  let parts = PARTS.get(per);
  if (!parts) {
    const [whose = '', what = ''] = per.split('-');
    PARTS.set(per, (parts = [whose, what.replace(/s$/, '')]));
  }
  return parts;
}

function openCards({ notes }: Scope): string[] {
  return notes?.it.cards.flatMap(({ card, isOpen }) => (isOpen && card !== null ? [card] : [])) ?? [];
}

export function tally(state: State, scope: Scope, per: Per, tag: string | null = null): number {
  const { seat, notes } = scope;
  const tagged = (cards: readonly string[]): readonly string[] =>
    tag === null ? cards : cards.filter((card) => cardOf(state, card).tags.includes(tag));
  switch (per) {
    case 'opponents':
      return opponentsOf(state, seat).length;
    case 'discards':
      return tagged(state.discards).length;
    case 'deck':
      return state.deck.length;
    case 'counters':
      return countersOn(state, notes?.slot ?? null);
    case 'smallest-hand':
    case 'largest-hand': {
      const sizes = opponentsOf(state, seat).map((other) => at(state.seats, other).hand.length);
      return per === 'largest-hand' ? Math.max(0, ...sizes) : Math.min(MAX_CARDS, ...sizes);
    }
    case 'those':
      return tag === null ? (notes?.those ?? 0) : tagged(openCards(scope)).length;
    case 'its-points':
      return tagged(openCards(scope)).reduce((sum, card) => sum + (cardOf(state, card).points ?? 0), 0);
    default: {
      const [whose, what] = partsOf(per);
      const one = whose === 'your' ? seat : (notes?.them ?? null);
      if (whose !== 'opponents') return one === null ? 0 : seatTally(state, one, what, tag);
      return opponentsOf(state, seat).reduce((sum, other) => sum + seatTally(state, other, what, tag), 0);
    }
  }
}

function passes(
  state: State,
  scope: Scope,
  { it, count, tag, atLeast, atMost, above, below }: Test,
): boolean {
  if (it && !openCards(scope).some((card) => matches(state, card, it, scope.notes?.named))) return false;
  if (count === undefined) return true;
  const number = tally(state, scope, count, tag);
  return (
    number >= (atLeast ?? number) &&
    number <= (atMost ?? number) &&
    (above === undefined || number > tally(state, scope, above)) &&
    (below === undefined || number < tally(state, scope, below))
  );
}

function isTrue(state: State, scope: Scope, condition: Condition): boolean {
  if (typeof condition !== 'string') return passes(state, scope, condition);
  if (condition === 'did') return scope.notes?.did ?? false;
  if (condition === 'your-turn') return state.active === scope.seat;
  const best = Math.max(...opponentsOf(state, scope.seat).map((seat) => visibleScoreOf(state, seat)));
  const own = visibleScoreOf(state, scope.seat);
  return condition === 'ahead' ? own > best : own < best;
}

export function holds(state: State, scope: Scope, conditional: Conditional | null): boolean {
  if (conditional?.if !== undefined && !isTrue(state, scope, conditional.if)) return false;
  return conditional?.unless === undefined || !isTrue(state, scope, conditional.unless);
}
