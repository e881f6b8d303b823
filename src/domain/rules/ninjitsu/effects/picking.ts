import { at } from '../../lists.js';
import type { Choice } from '../state.js';
import { candidateCards, candidateSlots, isLoose, notYetPicked } from './candidates.js';
import { ask, victimOf, type Share, type Task } from './task.js';

/** The seat that picks among the owner's cards, or null for chance. */
function pickerOf({ effect, step }: Task, owner: number): number | null {
  if (step.by === 'chance') return null;
  if (step.by === 'owner') return owner;
  const picker = step.by === 'you' ? effect.seat : victimOf(effect);
  return step.cards === 'hand' && picker !== owner ? null : picker;
}

function pickByChance({ play }: Task, of: number | null, left: readonly Choice[]): void {
  const { stream, value } = play.chance.below(left.length);
  const choice = at(left, value);
  if (typeof choice === 'string')
    play.emit({ type: 'CardPicked', data: { seat: null, of, card: choice, stream } });
  else if (of !== null) play.emit({ type: 'SlotPicked', data: { seat: null, of, slot: choice, stream } });
}

/** The cards of one seat that the step applies to, or null while their picker is being asked. */
export function pick<Item extends Choice>(
  task: Task,
  owner: number,
  items: readonly Item[],
): readonly Item[] | null {
  const { effect, step } = task;
  if (items.length <= step.count) return items.slice();
  const picker = pickerOf(task, owner);
  const of = step.cards === 'discards' ? null : owner;
  for (;;) {
    const picked = (effect.seats[0] === owner ? effect.picked : []) as readonly Item[];
    if (picked.length === step.count) return picked;
    if (picker !== null) {
      ask(task, picker, isLoose(step) ? 'card' : 'slot', of);
      return null;
    }
    pickByChance(task, of, notYetPicked(items, picked));
  }
}

/** A verb that picks cards in a hand or the discards, and then deals with each. */
export function forPickedCards(apply: (task: Task, seat: number, card: string) => void): Share {
  return (task, seat) => {
    const cards = pick(task, seat, candidateCards(task.play.state, task.step, seat));
    for (const card of cards ?? []) apply(task, seat, card);
    return cards !== null;
  };
}

/** A verb that picks cards in a collection, and then deals with each. */
export function forPickedSlots(apply: (task: Task, seat: number, slot: number) => void): Share {
  return (task, seat) => {
    const slots = pick(task, seat, candidateSlots(task.play.state, task.step, seat));
    for (const slot of slots ?? []) apply(task, seat, slot);
    return slots !== null;
  };
}
