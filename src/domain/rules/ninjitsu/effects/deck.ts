import { candidateCards, notYetPicked } from './candidates.js';
import { pick, showFirst } from './picking.js';
import type { Share } from './task.js';

/** The cards are picked from the top down, and the last one needs no asking. */
export const arrange: Share = (task, seat) => {
  const { play, effect, step } = task;
  showFirst(task, seat);
  const top = candidateCards(play.state, step, seat, effect);
  if (top.length < 2) return true;
  const picked = pick(task, seat, top, top.length - 1);
  if (picked === null) return false;
  const cards = [...picked, ...notYetPicked(top, picked)];
  play.emit({ type: 'DeckArranged', data: { seat, count: cards.length, cards } });
  return true;
};

export const shuffle: Share = ({ play, step }) => {
  const added = step.cards === 'discards' ? play.state.discards.slice() : [];
  const { stream, items } = play.chance.shuffle([...play.state.deck.toReversed(), ...added]);
  play.emit({ type: 'DeckMixed', data: { size: items.length, added, stream, cards: items } });
  return true;
};
