import { at } from '../../lists.js';
import { nameOf, openCards } from '../counts.js';
import type { Step } from '../decks/compile-steps.js';
import { cardOf, findPlaced, placedAt, type State } from '../state.js';
import { zoneOf } from './candidates.js';
import { byZone, forPickedSlots, pickCards, pickSlots } from './picking.js';
import { ask, type Share, type Task } from './task.js';

// The verbs that single a card out and leave it where it is.

/** What can be named, in order. A rank, or a number of points, is stood for by the first card that has it. */
export function nameable(state: State, { said: { what = 'card' } }: Step): string[] {
  const cards = Object.keys(state.cards).sort();
  if (what === 'card') return cards;
  const byName = new Map(cards.toReversed().map((card) => [nameOf(state, card, what), card]));
  return cards
    .filter((card) => byName.get(nameOf(state, card, what)) === card)
    .sort((a, b) => (cardOf(state, a).points ?? 0) - (cardOf(state, b).points ?? 0));
}

export function nameCard({ play, effect, step }: Task, card: string): void {
  const { what: by = 'card' } = step.said;
  play.emit({
    type: 'CardNamed',
    data: { seat: effect.seat, card, by, value: nameOf(play.state, card, by) },
  });
}

export const name: Share = (task, seat) => {
  if (!task.step.said.like) return task.effect.notes?.did === true || ask(task, seat, 'name');
  const [card] = openCards(task.effect);
  if (card !== undefined) nameCard(task, card);
  return true;
};

export const choose = byZone(
  (task, seat) => {
    const slots = pickSlots(task, seat);
    if (slots?.length)
      task.play.emit({ type: 'CardsChosen', data: { seat, slots: [...slots], discards: [] } });
    return slots !== null;
  },
  (task, seat) => {
    const cards = pickCards(task, seat);
    if (cards?.length)
      task.play.emit({ type: 'CardsChosen', data: { seat, slots: [], discards: [...cards] } });
    return cards !== null;
  },
);

/** One action is copied, however many seats the step reaches. */
export const copy: Share = (task, owner) => {
  const { play, effect, step } = task;
  if (effect.played > 0) return true;
  const cards =
    zoneOf(step, effect) === 'collection'
      ? pickSlots(task, owner)?.map((slot) => placedAt(play.state, owner, slot).card)
      : pickCards(task, owner);
  if (cards?.length === 0) return true;
  if (cards) play.emit({ type: 'ActionCopied', data: { seat: effect.seat, card: at(cards, 0) } });
  return false;
};

export const attach = forPickedSlots(({ play, effect: { seat, card, notes } }, owner, host) => {
  const { state } = play;
  const slot = notes?.slot ?? null;
  if (slot === null || !findPlaced(state, slot)) return;
  const backTo = cardOf(state, card).attach?.steals ? (notes?.them ?? null) : null;
  const placed = placedAt(state, owner, host);
  play.emit({
    type: 'CardAttached',
    data: { seat, slot, card, host, hostCard: placed.as === 'secret' ? null : placed.card, backTo },
  });
});
