import { at, extremes } from '../../lists.js';
import { isForbidden, visibleScoreOf } from '../collection.js';
import { isTrue, withThem } from '../conditions.js';
import { tally, timesOf } from '../counts.js';
import { isGiven, type Step } from '../decks/compile-steps.js';
import type { Whose } from '../decks/step-fields.js';
import type { Per } from '../decks/vocabulary.js';
import { MAX_COUNT, MAX_NUMBER } from '../limits.js';
import { givenTo } from '../notes.js';
import type { Bounds } from '../progress-schemas.js';
import { isSpared } from '../protection.js';
import { opponentsOf, seatsFrom, type Effect, type State } from '../state.js';
import { hasCandidates, threatOf, zoneOf } from './candidates.js';
import { seatCalled } from './task.js';

// Whom a step reaches, as it begins.

type Actors = Pick<Effect, 'seat' | 'victim' | 'notes'>;

/** Whether the step needs the victim, the winner or `them`, and that seat is not there. */
export function lacksSeat(state: State, effect: Effect, { of, to, by, namesThem }: Step): boolean {
  if (effect.victim === null && effect.notes === null) return false;
  const isOwnChoice = namesThem || to === 'opponent';
  return [of, to, by === 'them' && isOwnChoice ? 'you' : by].some(
    (word) =>
      (word === 'victim' || word === 'them' || word === 'winner') && seatCalled(state, effect, word) === null,
  );
}

function seatsCalled(state: State, actors: Actors, of: Whose): number[] {
  if (of === 'you') return [actors.seat];
  if (of === 'opponent' || of === 'opponents') return opponentsOf(state, actors.seat);
  if (of === 'rest') return opponentsOf(state, actors.seat).filter((seat) => seat !== actors.notes?.them);
  const all = seatsFrom(state, actors.seat);
  if (of === 'anyone' || of === 'everyone') return all;
  if (of === 'richest' || of === 'poorest')
    return extremes(all, (seat) => visibleScoreOf(state, seat), of === 'richest' ? 'highest' : 'lowest');
  const words = of === 'neighbours' ? ['next', 'previous'] : [of];
  return all.filter((seat) => words.some((word) => seat === seatCalled(state, actors, word)));
}

export function seatsNamed(
  state: State,
  actors: Actors,
  { of, said: { who, most, fewest } }: Step,
): number[] {
  const measure = (per: Per) => (seat: number) => tally(state, withThem(actors, seat), per);
  let seats = seatsCalled(state, actors, of);
  if (who !== undefined) seats = seats.filter((seat) => isTrue(state, withThem(actors, seat), who));
  if (most !== undefined) seats = extremes(seats, measure(most), 'highest');
  return fewest === undefined ? seats : extremes(seats, measure(fewest), 'lowest');
}

/** What a count with `per` comes to. */
export function amountOf(state: State, effect: Effect, { verb, per, count, said }: Step): number | null {
  if (per === null) return null;
  return Math.max(
    0,
    Math.min(verb === 'apply' ? MAX_NUMBER : MAX_COUNT, count * timesOf(state, effect, said)),
  );
}

function isReachable(state: State, effect: Effect, step: Step, seat: number): boolean {
  if (step.verb === 'pass') return true;
  return (
    !effect.notes?.spared.includes(seat) &&
    !isSpared(state, seat, threatOf(step, effect), step.cards === 'hand')
  );
}

export function listSeats(state: State, effect: Effect, step: Step, bounds: Bounds | null): number[] {
  if (lacksSeat(state, effect, step)) return [];
  const { verb, level } = step;
  const meant = isGiven(step) ? seatsFrom(state, effect.seat) : seatsNamed(state, effect, step);
  const named = meant.filter((seat) => isReachable(state, effect, step, seat));
  if (verb === 'draw') {
    return named.filter(
      (seat) => at(state.seats, seat).hand.length < (level ?? Infinity) && !isForbidden(state, seat, 'draw'),
    );
  }
  if (step.cards === null || verb === 'shuffle' || verb === 'bid') return named;

  const context = {
    seat: effect.seat,
    ability: effect.ability,
    played: 0,
    notes: effect.notes && {
      ...effect.notes,
      bounds,
      amount: null,
      given: givenTo(state, effect, step, bounds),
    },
  };
  const hasCards = (seat: number): boolean => hasCandidates(state, step, seat, context);
  const receiver = step.to === 'opponent' ? null : seatCalled(state, effect, step.to);
  const changesHands =
    verb === 'steal' ||
    verb === 'move' ||
    verb === 'swap' ||
    (verb === 'take' && zoneOf(step, context) === 'hand');
  const others = changesHands ? named.filter((seat) => seat !== receiver) : named;
  if (verb === 'steal' && receiver !== null && isForbidden(state, receiver, 'steal')) return [];
  if (verb === 'swap' && (step.cards === 'hand' || step.count > 1)) return others;
  return verb === 'swap' && !hasCards(effect.seat) ? [] : others.filter(hasCards);
}
