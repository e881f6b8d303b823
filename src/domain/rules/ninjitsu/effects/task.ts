import { at } from '../../lists.js';
import type { Step } from '../decks/compile.js';
import type { QuestionKind } from '../events.js';
import { hasLeft, opponentsOf, type Effect, type State } from '../state.js';
import type { NinjitsuPlay } from '../types.js';

/** The step in progress, with all that a verb needs to carry it out. */
export interface Task {
  readonly play: NinjitsuPlay;
  readonly effect: Effect;
  readonly step: Step;
}

/** Does one seat's share of a step. False means not yet: a seat was asked, or a trap fired. */
export type Share = (task: Task, seat: number) => boolean;

export function ask(
  { play, effect }: Task,
  seat: number,
  kind: Exclude<QuestionKind, 'turn'>,
  of: number | null = null,
): false {
  play.emit({ type: 'ChoiceAsked', data: { seat, card: effect.card, kind, of } });
  return false;
}

/** The seats that the step has yet to finish with, but for those that have left. */
export function seatsToReach(state: State, effect: Effect): number[] {
  return effect.seats.filter((seat) => !hasLeft(state, seat));
}

export function victimOf({ victim }: Effect): number {
  if (victim === null) throw new RangeError('Only a trap has a victim.');
  return victim;
}

export function receiverOf({ play, effect, step }: Task): number {
  if (step.to === 'you') return effect.seat;
  if (step.to === 'victim') return victimOf(effect);
  return effect.receiver ?? at(opponentsOf(play.state, effect.seat), 0);
}
