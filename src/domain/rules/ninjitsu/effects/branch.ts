import { holds, withThem } from '../conditions.js';
import { isBlock, NO_STEP, type Step } from '../decks/compile-steps.js';
import { ask, seatCalled, type Share, type Task } from './task.js';

export function optionsOf({ branches }: Step): number[] {
  return branches.flatMap((start, option) => (start === NO_STEP ? [] : [option]));
}

export function takeBranch(
  { play, effect, step }: Task,
  seat: number,
  branch: number,
  chooser: number | null,
  stream?: number,
): true {
  const verb = isBlock(step.verb) ? step.verb : 'for';
  const data = { card: effect.card, seat, branch, verb, chooser };
  play.emit({ type: 'BranchTaken', data: stream === undefined ? data : { ...data, stream } });
  return true;
}

/** Goes into the steps of a `for`, an `if`, an `either` or a `repeat`, for its first seat. */
export const branch: Share = (task, seat) => {
  const { play, effect, step } = task;
  const scope = step.namesThem ? withThem(effect, seat) : effect;
  if (step.verb === 'for' || step.verb === 'repeat') return takeBranch(task, seat, 0, null);
  if (step.verb === 'if')
    return takeBranch(task, seat, holds(play.state, scope, step.condition) ? 0 : 1, null);
  const chooser = step.by === 'chance' ? null : seatCalled(play.state, scope, step.by);
  if (chooser !== null) return ask(task, chooser, 'option', seat);
  const { stream, value } = play.chance.below(optionsOf(step).length);
  return takeBranch(task, seat, value, null, stream);
};

export const have: Share = ({ play, effect: { card }, step }, seat) => {
  play.emit({ type: 'StepsHandedOver', data: { seat, card, trigger: step.holds } });
  return false;
};
