import { at } from '../../lists.js';
import { isForbidden, visibleScoreOf } from '../collection.js';
import { tally } from '../conditions.js';
import type { Step } from '../decks/compile-steps.js';
import { MAX_COUNT } from '../limits.js';
import { givenTo } from '../notes.js';
import { opponentsOf, seatsFrom, type Effect, type State } from '../state.js';
import { hasCandidates, isGiven, zoneOf } from './candidates.js';
import { seatCalled } from './task.js';

// Whom a step reaches, as it begins.

type Actors = Pick<Effect, 'seat' | 'victim' | 'notes'>;

/** Whether the step needs the victim, or `them`, and that seat is not there. */
export function lacksSeat(state: State, effect: Effect, { of, to, by, namesThem }: Step): boolean {
  if (effect.victim === null && effect.notes === null) return false;
  const isOwnChoice = namesThem || to === 'opponent';
  return [of, to, by === 'them' && isOwnChoice ? 'you' : by].some(
    (word) => (word === 'victim' || word === 'them') && seatCalled(state, effect, word) === null,
  );
}

export function seatsNamed(state: State, actors: Actors, { of }: Step): number[] {
  if (of === 'you') return [actors.seat];
  if (of === 'opponent' || of === 'opponents') return opponentsOf(state, actors.seat);
  const all = seatsFrom(state, actors.seat);
  if (of === 'anyone' || of === 'everyone') return all;
  if (of !== 'richest' && of !== 'poorest')
    return all.filter((seat) => seat === seatCalled(state, actors, of));
  const scores = all.map((seat) => visibleScoreOf(state, seat));
  const wanted = of === 'richest' ? Math.max(...scores) : Math.min(...scores);
  return all.filter((_seat, index) => scores[index] === wanted);
}

/** What a count with `per` comes to. */
export function amountOf(state: State, effect: Effect, { per, perTag, count }: Step): number | null {
  return per === null ? null : Math.max(0, Math.min(MAX_COUNT, count * tally(state, effect, per, perTag)));
}

export function listSeats(state: State, effect: Effect, step: Step): number[] {
  if (lacksSeat(state, effect, step)) return [];
  const { verb, level } = step;
  const named = isGiven(step) ? seatsFrom(state, effect.seat) : seatsNamed(state, effect, step);
  if (verb === 'draw' && level !== null)
    return named.filter((seat) => at(state.seats, seat).hand.length < level);
  if (step.cards === null || verb === 'shuffle') return named;

  const context = {
    seat: effect.seat,
    played: 0,
    notes: effect.notes && { ...effect.notes, given: givenTo(state, effect, step) },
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
  if (verb === 'swap' && step.cards === 'hand') return others;
  return verb === 'swap' && !hasCards(effect.seat) ? [] : others.filter(hasCards);
}
