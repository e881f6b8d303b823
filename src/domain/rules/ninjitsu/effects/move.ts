import type { MovedCard } from '../events.js';
import { placedAt, seatsIn, type State } from '../state.js';
import { shownTo } from '../zones.js';
import { candidateSlots } from './candidates.js';
import { forPickedSlots } from './picking.js';
import { ask, receiverOf, type Share, type Task } from './task.js';

function moving(state: State, from: number, to: number, slot: number): MovedCard {
  const { as, card, seenBy } = shownTo(placedAt(state, from, slot), to);
  return { slot, as, seenBy: seatsIn(state, seenBy), card };
}

export const move = forPickedSlots((task, from, slot) => {
  const to = receiverOf(task);
  if (to !== from)
    task.play.emit({ type: 'CardMoved', data: { from, to, moved: moving(task.play.state, from, to, slot) } });
});

/** The owner's card in the swap: the only one that can be, or the one picked. */
function sideOf({ play, effect, step }: Task, owner: number): number | undefined {
  const slots = candidateSlots(play.state, step, owner, effect);
  return slots.length === 1 ? slots[0] : slots.find((slot) => effect.picked.includes(slot));
}

function swapAll({ play, effect, step }: Task, other: number): true {
  const { state } = play;
  const sides = [[effect.seat, other] as const, [other, effect.seat] as const].map(([from, to]) => ({
    from,
    to,
    slots: candidateSlots(state, step, from, effect),
  }));
  for (const { from, to, slots } of sides) {
    for (const slot of slots)
      play.emit({ type: 'CardMoved', data: { from, to, moved: moving(state, from, to, slot) } });
  }
  return true;
}

export const swap: Share = (task, other) => {
  const { play, effect } = task;
  const { seat } = effect;
  if (task.step.count > 1) return swapAll(task, other);
  if ([seat, other].some((owner) => candidateSlots(play.state, task.step, owner, effect).length === 0))
    return true;
  const yours = sideOf(task, seat);
  if (yours === undefined) return ask(task, seat, 'slot', seat);
  const theirs = sideOf(task, other);
  if (theirs === undefined) return ask(task, seat, 'slot', other);
  const given = moving(play.state, seat, other, yours);
  const received = moving(play.state, other, seat, theirs);
  play.emit({ type: 'CardsSwapped', data: { seat, other, given, received } });
  return true;
};
