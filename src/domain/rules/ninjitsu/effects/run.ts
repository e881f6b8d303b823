import { at, range } from '../../lists.js';
import { sweepAttachments } from '../attachments.js';
import { holds, isTrue } from '../conditions.js';
import { boundsOf } from '../counts.js';
import { isBlock, isChoice, NO_STEP, picksAtOnce, stepAt, type Step } from '../decks/compile-steps.js';
import type { Verb } from '../decks/step-schema.js';
import { MAX_STEPS_PER_TURN } from '../limits.js';
import { hasLeft, innermost, opponentsOf, stepOf, stepsOf, type Effect, type State } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { announceHit, announceTrap, cancel, dodge, redirect } from './answer.js';
import { apply } from './apply.js';
import { branch, have } from './branch.js';
import { attach, choose, copy, name } from './choosing.js';
import { arrange, shuffle } from './deck.js';
import { discard } from './discard.js';
import { draw } from './draw.js';
import { endTurn, extraTurn, lose, reverse, skip, win } from './fate.js';
import { bid, pass, swapHands } from './hands.js';
import { amountOf, lacksSeat, listSeats } from './listing.js';
import { mark } from './mark.js';
import { move, swap } from './move.js';
import { remember, roll } from './numbers.js';
import { peek } from './peek.js';
import { play } from './play.js';
import { giveBack, place, put, take } from './send.js';
import { steal } from './steal.js';
import { ask, endEffect, seatsToReach, type Share, type Task } from './task.js';
import { hide, reveal } from './turn-over.js';

const SHARES: Readonly<Record<Verb, Share>> = {
  ...{ draw, play, skip, steal, move, swap, discard, reveal, hide, peek, take },
  ...{ return: giveBack, put, place, copy, pick: choose, name, attach, arrange, shuffle, pass, bid, mark },
  ...{ remember, roll, apply, cancel, dodge, redirect },
  ...{ 'extra-turn': extraTurn, 'end-turn': endTurn, reverse, win, lose },
  ...{ for: branch, if: branch, either: branch, repeat: branch, have },
};

const shareOf = ({ verb, cards }: Step): Share =>
  verb === 'swap' && cards === 'hand' ? swapHands : SHARES[verb];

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
  if (announceHit(task, seats)) return false;
  const share = shareOf(step);
  if (isBlock(step.verb) || picksAtOnce(step.verb)) return share(task, at(seats, 0));
  return seats.every((seat) => share(task, seat));
}

/** A step inside others that is the last of its list hands back to them, and each may have another round to do. */
function stepAfter(steps: readonly Step[], { notes }: Effect, done: Step): Step | undefined {
  if (notes && notes.branch !== NO_STEP) return steps[notes.branch];
  for (let step: Step | undefined = done; step; step = stepAt(steps, step.parent)) {
    if (isBlock(step.verb) && notes?.rounds[step.depth]?.length) return step;
    if (step.next !== NO_STEP) return steps[step.next];
  }
  return undefined;
}

function nextRound(state: State, effect: Effect, { depth, said: { until } }: Step): number[] {
  return until !== undefined && isTrue(state, effect, until) ? [] : [...(effect.notes?.rounds[depth] ?? [])];
}

function startStep(play: NinjitsuPlay, effect: Effect, step: Step): void {
  const { state } = play;
  const [{ card }, { index, verb }] = [effect, step];
  const begin = (seats: number[], more?: object): void =>
    play.emit({ type: 'StepStarted', data: { card, step: index, verb, seats, ...more } });
  if (index <= effect.step) return begin(nextRound(state, effect, step));
  if (step.condition && verb !== 'if' && !holds(state, effect, step.condition))
    return begin([], { unmet: true });
  const [amount, bounds] = [amountOf(state, effect, step), boundsOf(state, effect, step.filter)];
  if (verb === 'repeat') return begin(range(amount ?? step.count).map(() => effect.seat));
  const seats = amount === 0 ? [] : listSeats(state, effect, step, bounds);
  begin(seats, { ...(amount !== null && { amount }), ...(bounds && { bounds }) });
}

/**
 * Takes the innermost effect up to a question, a trap, its next step or its end. No event marks the end
 * of a step: the one that follows at once implies it.
 */
export function runEffect(play: NinjitsuPlay): void {
  const { state } = play;
  const effect = innermost(state);
  const done = effect.step >= 0 ? stepOf(state, effect) : null;
  if (done ? !finishStep({ play, effect, step: done }) : announceTrap(play, effect)) return;
  sweepAttachments(play);

  const steps = stepsOf(state, effect);
  const step = done ? stepAfter(steps, effect, done) : steps[0];
  if (step === undefined) endEffect(play, effect, 'done');
  else if (state.stepsThisTurn >= MAX_STEPS_PER_TURN) endEffect(play, effect, 'step-limit');
  else startStep(play, effect, step);
}
