import { at } from '../../lists.js';
import { placedAt } from '../state.js';
import { refillDeck } from './draw.js';
import { pickSlots, showDeck } from './picking.js';
import type { Share } from './task.js';

export const peek: Share = (task, of) => {
  const {
    play,
    effect: { seat },
    step,
  } = task;
  if (step.cards === 'deck') {
    refillDeck(play);
    showDeck(task, step.top ?? 1, false);
  } else if (step.cards === 'hand') {
    play.emit({ type: 'HandPeeked', data: { seat, of, cards: at(play.state.seats, of).hand.slice() } });
  } else {
    const slots = pickSlots(task, of)?.toSorted((a, b) => a - b);
    if (!slots) return false;
    const cards = slots.map((slot) => placedAt(play.state, of, slot).card);
    play.emit({ type: 'SecretsPeeked', data: { seat, of, slots, cards } });
  }
  return true;
};
