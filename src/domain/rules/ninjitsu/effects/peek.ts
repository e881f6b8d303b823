import { at } from '../../lists.js';
import type { Share } from './task.js';

export const peek: Share = ({ play, effect: { seat }, step }, of) => {
  const { hand, collection } = at(play.state.seats, of);
  if (step.cards === 'hand') {
    play.emit({ type: 'HandPeeked', data: { seat, of, cards: hand.slice() } });
  } else {
    const secrets = collection.filter(({ as }) => as === 'secret');
    const slots = secrets.map(({ slot }) => slot);
    play.emit({ type: 'SecretsPeeked', data: { seat, of, slots, cards: secrets.map(({ card }) => card) } });
  }
  return true;
};
