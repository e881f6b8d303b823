import { at } from '../../lists.js';
import type { Step } from '../decks/compile-steps.js';
import type { ChoiceKind } from '../events.js';
import { hasLeft, opponentsOf, type Effect, type State } from '../state.js';
import type { NinjitsuPlay } from '../types.js';

/** The step in progress, with all that a verb needs to carry it out. */
export interface Task {
  readonly play: NinjitsuPlay;
  readonly effect: Effect;
  readonly step: Step;
}

/** Does one seat's share of a step. False means not yet: a seat was asked, or something else has to come first. */
export type Share = (task: Task, seat: number) => boolean;

export function ask({ play, effect }: Task, seat: number, kind: ChoiceKind, of: number | null = null): false {
  play.emit({ type: 'ChoiceAsked', data: { seat, card: effect.card, kind, of } });
  return false;
}

export function endEffect(
  play: NinjitsuPlay,
  effect: Effect,
  reason: 'done' | 'step-limit' | 'seat-left' | 'cancelled',
): void {
  const depth = play.state.effects.lastIndexOf(effect);
  play.emit({ type: 'EffectEnded', data: { card: effect.card, depth, discarded: effect.holdsCard, reason } });
}

/** The seats that the step has yet to finish with, but for those that have left. */
export function seatsToReach(state: State, effect: Effect): number[] {
  return effect.seats.filter((seat) => !hasLeft(state, seat));
}

/** The seat that a word for a single one stands for. Null if there is none, or it has left. */
export function seatCalled(
  state: State,
  effect: Pick<Effect, 'seat' | 'victim' | 'notes'>,
  word: string,
): number | null {
  if (word === 'next' || word === 'previous')
    return opponentsOf(state, effect.seat).at(word === 'next' ? 0 : -1) ?? null;
  if (word === 'left' || word === 'right')
    return opponentsOf(state, effect.seat).at((word === 'left') === state.isReversed ? -1 : 0) ?? null;
  const noted = word === 'them' || word === 'winner' ? (effect.notes?.[word] ?? null) : effect.seat;
  const seat = word === 'victim' ? effect.victim : noted;
  return seat === null || hasLeft(state, seat) ? null : seat;
}

export function receiverOf({ play, effect, step }: Task): number {
  if (step.to !== 'opponent') return seatCalled(play.state, effect, step.to) ?? effect.seat;
  return effect.receiver ?? at(opponentsOf(play.state, effect.seat), 0);
}
