import { visibleScoreOf } from './collection.js';
import { boundsOf, hasParity, matches, openCards, tally } from './counts.js';
import type { Condition, Conditional, Filter, Test } from './decks/vocabulary.js';
import { NO_NOTES, NOTHING, type Notes } from './progress-schemas.js';
import { hostOf, opponentsOf, type State } from './state.js';

// All that a condition reads is public, so that no outcome gives a hidden card away.

/** Who and what a card's words stand for: `seat` is "you". */
export interface Scope {
  readonly seat: number;
  readonly notes: Notes | null;
}

export function scopeOf(seat: number, them: number | null, slot: number | null = null, it = NOTHING): Scope {
  return { seat, notes: { ...NO_NOTES, them, slot, it } };
}

export function withThem<Given extends Scope>(scope: Given, them: number | null): Given {
  return { ...scope, notes: { ...(scope.notes ?? NO_NOTES), them } };
}

function isIt(state: State, scope: Scope, filter: Filter): boolean {
  const bounded = { ...filter, ...boundsOf(state, scope, filter) };
  return openCards(scope).some((card) => matches(state, card, bounded, scope.notes));
}

function hasHappened({ deeds, turn: now }: State, scope: Scope, test: Test): boolean {
  const { happened, for: whose = 'you', during = 'this-turn' } = test;
  const lastTurnOf = (seat: number): number =>
    deeds.findLast((deed) => deed.seat === seat && deed.moment === 'turn-start' && deed.turn < now)?.turn ??
    0;
  return deeds.some(({ seat, moment, turn }) => {
    const isMeant =
      whose === 'them'
        ? seat === scope.notes?.them
        : whose === 'everyone' || (whose === 'you') === (seat === scope.seat);
    if (moment !== happened || !isMeant) return false;
    if (during === 'this-turn') return turn === now;
    return during === 'last-turn' ? turn === lastTurnOf(seat) : turn > lastTurnOf(scope.seat);
  });
}

function compares(state: State, scope: Scope, test: Test): boolean {
  const { count, tag, matching, atLeast, atMost, parity, above, below, equalTo, margin = 1 } = test;
  if (count === undefined) return true;
  const number = tally(state, scope, count, tag, matching);
  return (
    number >= (atLeast ?? number) &&
    number <= (atMost ?? number) &&
    hasParity(number, parity) &&
    (above === undefined || number - margin >= tally(state, scope, above)) &&
    (below === undefined || number + margin <= tally(state, scope, below)) &&
    (equalTo === undefined || number === tally(state, scope, equalTo))
  );
}

function passes(state: State, scope: Scope, test: Test): boolean {
  const { it, happened, allOf = [], anyOf, noneOf = [] } = test;
  const isMet = (condition: Condition): boolean => isTrue(state, scope, condition);
  return (
    (it === undefined || isIt(state, scope, it)) &&
    (happened === undefined || hasHappened(state, scope, test)) &&
    compares(state, scope, test) &&
    allOf.every(isMet) &&
    (anyOf?.some(isMet) ?? true) &&
    !noneOf.some(isMet)
  );
}

export function isTrue(state: State, scope: Scope, condition: Condition): boolean {
  if (typeof condition !== 'string') return passes(state, scope, condition);
  if (condition === 'did') return scope.notes?.did ?? false;
  if (condition === 'won') return scope.notes?.winner === scope.seat;
  if (condition === 'it-is-host') {
    const host = hostOf(state, scope.notes?.slot ?? null);
    return host !== null && (scope.notes?.it.cards.some(({ slot }) => slot === host) ?? false);
  }
  if (condition === 'your-turn') return state.active === scope.seat;
  const best = Math.max(...opponentsOf(state, scope.seat).map((seat) => visibleScoreOf(state, seat)));
  const own = visibleScoreOf(state, scope.seat);
  return condition === 'ahead' ? own > best : own < best;
}

export function holds(state: State, scope: Scope, conditional: Conditional | null): boolean {
  if (conditional?.if !== undefined && !isTrue(state, scope, conditional.if)) return false;
  return conditional?.unless === undefined || !isTrue(state, scope, conditional.unless);
}
