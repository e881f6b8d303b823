import { at } from '../../lists.js';
import { EVERYONE, holderOf, seatsIn, type Choice, type Effect } from '../state.js';
import { isSifting, type Step } from '../decks/compile-steps.js';
import { isGiven } from '../decks/compile-steps.js';
import {
  candidateCards,
  candidateSlots,
  countOf,
  depthOf,
  notYetPicked,
  topOfDeck,
  zoneOf,
} from './candidates.js';
import { refillDeck } from './draw.js';
import { ask, seatCalled, type Share, type Task } from './task.js';

function seesCards({ effect, step }: Task, picker: number, owner: number): boolean {
  const zone = zoneOf(step, effect);
  if ((zone !== 'hand' && zone !== 'deck') || step.shownTo === 'all') return true;
  if (isGiven(step) && effect.notes?.given.cards.every(({ isOpen }) => isOpen)) return true;
  return (picker === owner && step.cards !== 'deck') || (step.shownTo === 'you' && picker === effect.seat);
}

/** The seat that picks among the owner's cards, or null for chance. */
function pickerOf(task: Task, owner: number): number | null {
  const { play, effect, step } = task;
  if (step.by === 'chance') return null;
  const picker = step.by === 'owner' ? owner : seatCalled(play.state, effect, step.by);
  return picker !== null && seesCards(task, picker, owner) ? picker : null;
}

/** How many of so many cards the step takes. */
export function countAmong(step: Step, effect: Effect, size: number): number {
  if (step.half !== null) return (size + Number(step.half === 'up')) >> 1;
  return step.level === null ? countOf(step, effect) : Math.max(0, size - step.level);
}

function pickByChance({ play, effect, step }: Task, of: number | null, left: readonly Choice[]): void {
  const { stream, value } = play.chance.below(left.length);
  const choice = at(left, value);
  const onDeck = zoneOf(step, effect) === 'deck' && { onDeck: true };
  if (typeof choice === 'string')
    play.emit({ type: 'CardPicked', data: { seat: null, of, card: choice, stream, ...onDeck } });
  else if (of !== null) play.emit({ type: 'SlotPicked', data: { seat: null, of, slot: choice, stream } });
}

/** The cards of one seat that the step applies to, or null while their picker is being asked. */
export function pick<Item extends Choice>(
  task: Task,
  owner: number,
  items: readonly Item[],
  count = countAmong(task.step, task.effect, items.length),
): readonly Item[] | null {
  const { effect, step } = task;
  if (items.length <= count && !step.orFewer) return items.slice();
  const [picker, zone] = [pickerOf(task, owner), zoneOf(step, effect)];
  const of = zone === 'hand' || zone === 'collection' ? owner : null;
  // Its picker is asked whatever the cards are, and chance would give away how many of them fit.
  const isHidden = isSifting(step);
  if (isHidden && picker === null) return [];
  for (;;) {
    const picked = (effect.seats[0] === owner ? effect.picked : []) as readonly Item[];
    if (picked.length >= (isHidden ? count : Math.min(count, items.length))) return picked;
    if (picker !== null) {
      ask(task, picker, zone === 'collection' ? 'slot' : 'card', of);
      return null;
    }
    pickByChance(task, of, notYetPicked(items, picked));
  }
}

export function showDeck({ play, effect: { seat } }: Task, depth: number, isOpen: boolean): void {
  const cards = topOfDeck(play.state, depth);
  const seenBy = seatsIn(play.state, isOpen ? EVERYONE : 1 << seat);
  if (cards.length > 0) play.emit({ type: 'DeckPeeked', data: { seat, count: cards.length, seenBy, cards } });
}

/** Shows the hand or the top of the deck that the step is to pick from, if it says so and has not yet. */
export function showFirst(task: Task, seat: number): void {
  const { play, effect, step } = task;
  const isDeck = step.cards === 'deck';
  if (isDeck) refillDeck(play);
  if (step.shownTo === null || effect.notes?.looked.includes(isDeck ? null : seat)) return;
  const hand = at(play.state.seats, seat).hand.slice();
  if (isDeck) showDeck(task, depthOf(step, effect), step.shownTo === 'all');
  else if (step.shownTo === 'all')
    play.emit({ type: 'CardsShown', data: { seat, shown: hand, isWhole: true } });
  else play.emit({ type: 'HandPeeked', data: { seat: effect.seat, of: seat, cards: hand } });
}

/** The cards outside the collections that the step applies to, or null while their picker is being asked. */
export function pickCards(task: Task, seat: number): readonly string[] | null {
  const { play, effect, step } = task;
  showFirst(task, seat);
  const cards = candidateCards(play.state, step, seat, effect);
  if (!isSifting(step) || step.orFewer) return pick(task, seat, cards);
  // A hand that is not shown gives away only the cards that the step asks for.
  const found = cards.slice(0, countOf(step, effect));
  const card = !step.said.tell && effect.notes?.namedBy === 'card' ? effect.notes.named : null;
  play.emit({ type: 'CardAskedFor', data: { seat, card, count: found.length } });
  return found;
}

/** A verb that picks cards outside the collections, and then deals with each. */
export function forPickedCards(apply: (task: Task, seat: number, card: string) => void): Share {
  return (task, seat) => {
    const cards = pickCards(task, seat);
    for (const card of cards ?? []) apply(task, seat, card);
    return cards !== null;
  };
}

export function pickSlots(task: Task, seat: number): readonly number[] | null {
  const { play, effect, step } = task;
  const slots = pick(task, seat, candidateSlots(play.state, step, seat, effect));
  // A seat's leaving can end an attachment, and so move a card that was picked.
  return slots && slots.filter((slot) => holderOf(play.state, slot) === seat);
}

/** A verb that picks cards in a collection, and then deals with each. */
export function forPickedSlots(apply: (task: Task, seat: number, slot: number) => void): Share {
  return (task, seat) => {
    const slots = pickSlots(task, seat);
    for (const slot of slots ?? []) apply(task, seat, slot);
    return slots !== null;
  };
}

/** A verb that works one way in the collections, and another outside them. */
export function byZone(inCollection: Share, loose: Share): Share {
  return (task, seat) => (zoneOf(task.step, task.effect) === 'collection' ? inCollection : loose)(task, seat);
}
