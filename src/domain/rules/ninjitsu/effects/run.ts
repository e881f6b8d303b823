import { at } from '../../lists.js';
import { sweepAttachments } from '../attachments.js';
import { holds } from '../conditions.js';
import { isBlock, isChoice, NO_STEP, type Step } from '../decks/compile-steps.js';
import type { Verb } from '../decks/step-schema.js';
import { MAX_STEPS_PER_TURN } from '../limits.js';
import { hasLeft, innermost, opponentsOf, stepOf, stepsOf, type Effect } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { branch } from './branch.js';
import { attach, choose, copy, name } from './choosing.js';
import { arrange, shuffle } from './deck.js';
import { discard } from './discard.js';
import { draw } from './draw.js';
import { cancel, extraTurn, lose, reverse, skip, win } from './fate.js';
import { pass, swapHands } from './hands.js';
import { amountOf, lacksSeat, listSeats } from './listing.js';
import { mark } from './mark.js';
import { move, swap } from './move.js';
import { peek } from './peek.js';
import { play } from './play.js';
import { giveBack, place, put, take } from './send.js';
import { steal } from './steal.js';
import { ask, seatsToReach, type Share, type Task } from './task.js';
import { hide, reveal } from './turn-over.js';

/** Made at the first use, since `lose` ends effects and so imports this file. */
let shares: Record<Verb, Share> | undefined;

function shareOf({ verb, cards }: Step): Share {
  shares ??= {
    ...{ draw, play, skip, steal, move, swap, discard, reveal, hide, peek, take },
    ...{ return: giveBack, put, place, copy, pick: choose, name, attach, arrange, shuffle, pass, mark },
    ...{ 'extra-turn': extraTurn, reverse, cancel, win, lose, for: branch, if: branch, either: branch },
  };
  return verb === 'swap' && cards === 'hand' ? swapHands : shares[verb];
}

/** Goes on with a step from wherever it rested, and says whether it is over. */
function finishStep(task: Task): boolean {
  const { effect, step } = task;
  const { state } = task.play;
  const seats = seatsToReach(state, effect);
  const lacksReceiver = effect.receiver !== null && hasLeft(state, effect.receiver);
  if (seats.length === 0 || lacksReceiver || lacksSeat(state, effect, step)) return true;
  if (step.may && !effect.accepted) return ask(task, effect.seat, 'accept');
  if (seats.length > 1 && isChoice(step.of)) return ask(task, effect.seat, 'seat');
  // Where a seat's leaving has made the choice, the later steps still have to be told who is meant.
  if (effect.notes && isChoice(step.of) && effect.seats.length > 1)
    task.play.emit({ type: 'SeatChosen', data: { seat: effect.seat, chosen: at(seats, 0) } });
  if (step.to === 'opponent' && effect.receiver === null) {
    const opponents = opponentsOf(state, effect.seat);
    if (opponents.length > 1) return ask(task, effect.seat, 'receiver');
    if (effect.notes)
      task.play.emit({ type: 'ReceiverChosen', data: { seat: effect.seat, chosen: at(opponents, 0) } });
  }
  const share = shareOf(step);
  if (isBlock(step.verb) || step.verb === 'pass') return share(task, at(seats, 0));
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

function indexAfter({ notes }: Effect, done: Step): number {
  if (notes === null) return done.next;
  if (notes.branch !== NO_STEP) return notes.branch;
  return done.closes !== NO_STEP && notes.round.length > 0 ? done.closes : done.next;
}

function startStep(play: NinjitsuPlay, effect: Effect, index: number, step: Step): void {
  const { state } = play;
  const started = { card: effect.card, step: index, verb: step.verb };
  const isNextRound = index <= effect.step;
  if (isNextRound)
    return play.emit({ type: 'StepStarted', data: { ...started, seats: [...(effect.notes?.round ?? [])] } });
  if (step.condition && step.verb !== 'if' && !holds(state, effect, step.condition))
    return play.emit({ type: 'StepStarted', data: { ...started, seats: [], unmet: true } });
  const amount = amountOf(state, effect, step);
  const seats = amount === 0 ? [] : listSeats(state, effect, step);
  const { card, verb } = started;
  play.emit({
    type: 'StepStarted',
    data: amount === null ? { card, step: index, verb, seats } : { ...started, seats, amount },
  });
}

/**
 * Takes the innermost effect up to a question, a trap, its next step or its end. No event marks the end
 * of a step: the one that follows at once implies it.
 */
export function runEffect(play: NinjitsuPlay): void {
  const { state } = play;
  const effect = innermost(state);
  const done = effect.step >= 0 ? stepOf(state, effect) : null;
  if (done && !finishStep({ play, effect, step: done })) return;
  sweepAttachments(play);

  const index = done ? indexAfter(effect, done) : 0;
  const step = stepsOf(state, effect)[index];
  if (step === undefined) endEffect(play, effect, 'done');
  else if (state.stepsThisTurn >= MAX_STEPS_PER_TURN) endEffect(play, effect, 'step-limit');
  else startStep(play, effect, index, step);
}
