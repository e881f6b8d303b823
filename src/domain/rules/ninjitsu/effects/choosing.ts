import { at } from '../../lists.js';
import { cardOf, findPlaced, placedAt } from '../state.js';
import { zoneOf } from './candidates.js';
import { byZone, forPickedSlots, pickCards, pickSlots } from './picking.js';
import { ask, type Share } from './task.js';

// The verbs that single a card out and leave it where it is.

export const name: Share = (task, seat) => task.effect.notes?.did === true || ask(task, seat, 'name');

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
  play.emit({
    type: 'CardAttached',
    data: { seat, slot, card, host, hostCard: placedAt(state, owner, host).card, backTo },
  });
});
