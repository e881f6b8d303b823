import { at } from '../../lists.js';
import { isProtected } from '../collection.js';
import type { Step } from '../decks/compile.js';
import { cardOf, type Choice, type State } from '../state.js';

export function isLoose({ cards }: Step): boolean {
  return cards === 'hand' || cards === 'discards';
}

/** The cards in a hand or the discards that a step can reach, in their order. */
export function candidateCards(state: State, step: Step, seat: number): readonly string[] {
  return step.cards === 'discards' ? state.discards : at(state.seats, seat).hand;
}

/** The slots that a step can reach, rising. None of this depends on a hidden card. */
export function candidateSlots(state: State, step: Step, seat: number): number[] {
  const { cards, atMost } = step;
  const any = cards === 'collection';
  const reaches = {
    secret: cards === 'secret' || (any && !step.guest),
    treasure:
      (any || cards === 'treasure') && (step.verb === 'hide' || !isProtected(state, seat, 'treasure')),
    permanent: (any || cards === 'permanent') && !isProtected(state, seat, 'permanent'),
  };
  const slots: number[] = [];
  for (const { slot, as, card } of at(state.seats, seat).collection) {
    if (reaches[as] && (atMost === null || (cardOf(state, card).points ?? 0) <= atMost)) slots.push(slot);
  }
  return slots;
}

export function candidates(state: State, step: Step, seat: number): readonly Choice[] {
  return isLoose(step) ? candidateCards(state, step, seat) : candidateSlots(state, step, seat);
}

/** Takes out one copy, the first, for each pick. */
export function notYetPicked<Item extends Choice>(items: readonly Item[], picked: readonly Choice[]): Item[] {
  const left = items.slice();
  for (const choice of picked) {
    const index = left.indexOf(choice as Item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
