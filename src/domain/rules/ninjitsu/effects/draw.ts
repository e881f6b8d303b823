import { at } from '../../lists.js';
import { cardOf } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { countOf } from './candidates.js';
import type { Share } from './task.js';

/** An empty deck is replaced by the discards, if there are any. */
export function refillDeck(play: NinjitsuPlay): void {
  const { deck, discards } = play.state;
  if (deck.length > 0 || discards.length === 0) return;
  const { stream, items } = play.chance.shuffle(discards);
  play.emit({ type: 'DeckReshuffled', data: { size: items.length, stream, cards: items } });
}

export function drawCards(play: NinjitsuPlay, seat: number, count: number): void {
  const { state } = play;
  for (let missing = count; missing > 0; missing--) {
    refillDeck(play);
    if (state.deck.length === 0) {
      play.emit({ type: 'DrawFellShort', data: { seat, missing } });
      return;
    }
    const card = at(state.deck, state.deck.length - 1);
    const surfaces =
      state.traits.moments.drawn && cardOf(state, card).triggers.some(({ when }) => when === 'drawn');
    play.emit({ type: surfaces ? 'CardSurfaced' : 'CardDrawn', data: { seat, card } });
  }
}

export const draw: Share = ({ play, effect, step }, seat) => {
  const held = at(play.state.seats, seat).hand.length;
  drawCards(play, seat, step.level === null ? countOf(step, effect) : step.level - held);
  return true;
};
