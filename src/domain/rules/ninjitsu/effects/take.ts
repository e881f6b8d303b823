import { forPickedCards } from './picking.js';
import { receiverOf } from './task.js';

export const take = forPickedCards((task, seat, card) => {
  const from = task.step.cards === 'discards' ? null : seat;
  task.play.emit({ type: 'CardTaken', data: { from, to: receiverOf(task), card } });
});
