import type { Step } from '../decks/compile.js';
import type { Verb } from '../decks/schema.js';
import { MAX_STEPS_PER_TURN } from '../limits.js';
import {
  hasLeft,
  innermost,
  opponentsOf,
  seatsFrom,
  stepOf,
  stepsOf,
  type Effect,
  type State,
} from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { candidates } from './candidates.js';
import { discard } from './discard.js';
import { draw } from './draw.js';
import { move, swap } from './move.js';
import { peek } from './peek.js';
import { play } from './play.js';
import { skip } from './skip.js';
import { steal } from './steal.js';
import { take } from './take.js';
import { ask, seatsToReach, victimOf, type Share, type Task } from './task.js';
import { hide, reveal } from './turn-over.js';

const SHARES: Record<Verb, Share> = {
  draw,
  play,
  skip,
  steal,
  move,
  swap,
  discard,
  reveal,
  hide,
  peek,
  take,
};

function lacksVictim(state: State, { victim }: Effect, { of, to, by }: Step): boolean {
  return victim !== null && hasLeft(state, victim) && (of === 'victim' || to === 'victim' || by === 'victim');
}

function seatsNamed(state: State, effect: Effect, { of }: Step): number[] {
  if (of === 'you') return [effect.seat];
  if (of === 'victim') return [victimOf(effect)];
  return of === 'opponent' || of === 'opponents'
    ? opponentsOf(state, effect.seat)
    : seatsFrom(state, effect.seat);
}

function listSeats(state: State, effect: Effect, step: Step): number[] {
  if (lacksVictim(state, effect, step)) return [];
  if (step.cards === null) return seatsNamed(state, effect, step);
  const hasCards = (seat: number): boolean => candidates(state, step, seat).length > 0;
  return step.verb === 'swap' && !hasCards(effect.seat)
    ? []
    : seatsNamed(state, effect, step).filter(hasCards);
}

/** Goes on with a step from wherever it rested, and says whether it is over. */
function finishStep(task: Task): boolean {
  const { effect, step } = task;
  const { state } = task.play;
  const seats = seatsToReach(state, effect);
  const lacksReceiver = effect.receiver !== null && hasLeft(state, effect.receiver);
  if (seats.length === 0 || lacksReceiver || lacksVictim(state, effect, step)) return true;
  if (step.may && !effect.accepted) return ask(task, effect.seat, 'accept');
  if (seats.length > 1 && (step.of === 'opponent' || step.of === 'anyone'))
    return ask(task, effect.seat, 'seat');
  if (step.to === 'opponent' && effect.receiver === null && opponentsOf(state, effect.seat).length > 1) {
    return ask(task, effect.seat, 'receiver');
  }
  const share = SHARES[step.verb];
  return seats.every((seat) => share(task, seat));
}

export function endEffect(
  play: NinjitsuPlay,
  effect: Effect,
  reason: 'done' | 'step-limit' | 'seat-left',
): void {
  const depth = play.state.effects.lastIndexOf(effect);
  play.emit({ type: 'EffectEnded', data: { card: effect.card, depth, discarded: effect.holdsCard, reason } });
}

/**
 * Takes the innermost effect up to a question, a trap, its next step or its end. No event marks the end
 * of a step: the one that follows at once implies it.
 */
export function runEffect(play: NinjitsuPlay): void {
  const { state } = play;
  const effect = innermost(state);
  if (effect.step >= 0 && !finishStep({ play, effect, step: stepOf(state, effect) })) return;

  const index = effect.step + 1;
  const step = stepsOf(state, effect)[index];
  if (step === undefined) {
    endEffect(play, effect, 'done');
    return;
  }
  if (state.stepsThisTurn >= MAX_STEPS_PER_TURN) {
    endEffect(play, effect, 'step-limit');
    return;
  }
  const seats = listSeats(state, effect, step);
  play.emit({ type: 'StepStarted', data: { card: effect.card, step: index, verb: step.verb, seats } });
}
