import { at } from '../../lists.js';
import type { NinjitsuPlay } from '../types.js';
import type { Share } from './task.js';

export function drawCards(play: NinjitsuPlay, seat: number, count: number): void {
  const { state } = play;
  for (let missing = count; missing > 0; missing--) {
    if (state.deck.length === 0) {
      if (state.discards.length === 0) {
        play.emit({ type: 'DrawFellShort', data: { seat, missing } });
        return;
      }
      const { stream, items } = play.chance.shuffle(state.discards);
      play.emit({ type: 'DeckReshuffled', data: { size: items.length, stream, cards: items } });
    }
    play.emit({ type: 'CardDrawn', data: { seat, card: at(state.deck, state.deck.length - 1) } });
  }
}

export const draw: Share = ({ play, step }, seat) => {
  drawCards(play, seat, step.count);
  return true;
};
