import { at } from '../../lists.js';
import { seatsFrom, type Effect, type State } from '../state.js';
import { countOf } from './candidates.js';
import { ask, seatCalled, type Share } from './task.js';

function passing(
  from: number,
  to: number,
  cards: readonly string[],
): { from: number; to: number; count: number; cards: string[] } {
  return { from, to, count: cards.length, cards: cards.toSorted() };
}

const handOf = (state: State, seat: number): readonly string[] => at(state.seats, seat).hand;

export function pickedToPass({ notes }: Effect, seat: number): string[] {
  return notes?.passed.flatMap(({ of, card }) => (of === seat && card !== null ? [card] : [])) ?? [];
}

/** Nobody gets a card before all have picked theirs. */
export const pass: Share = (task) => {
  const { play, effect, step } = task;
  const { state } = play;
  const count = countOf(step, effect);
  const passes = [];
  for (const seat of seatsFrom(state, effect.seat)) {
    const cards = handOf(state, seat).length <= count ? handOf(state, seat) : pickedToPass(effect, seat);
    if (cards.length < Math.min(count, handOf(state, seat).length)) return ask(task, seat, 'card', seat);
    const to = seatCalled(state, { ...effect, seat }, step.to);
    if (cards.length > 0 && to !== null) passes.push(passing(seat, to, cards));
  }
  if (passes.length > 0) play.emit({ type: 'HandsPassed', data: { passes } });
  return true;
};

export const swapHands: Share = ({ play, effect: { seat } }, other) => {
  const passes = [
    passing(seat, other, handOf(play.state, seat)),
    passing(other, seat, handOf(play.state, other)),
  ];
  play.emit({ type: 'HandsPassed', data: { passes } });
  return true;
};
