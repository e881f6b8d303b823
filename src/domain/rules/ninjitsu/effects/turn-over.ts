import { cardOf, placedAt } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { discardTurnedUp } from './discard.js';
import { forPickedSlots } from './picking.js';

export function revealSecret(play: NinjitsuPlay, seat: number, slot: number): void {
  const { card } = placedAt(play.state, seat, slot);
  play.emit({
    type: 'SecretRevealed',
    data: { seat, slot, card, kept: cardOf(play.state, card).points !== null },
  });
  discardTurnedUp(play, seat);
}

export const reveal = forPickedSlots(({ play }, seat, slot) => revealSecret(play, seat, slot));

export const hide = forPickedSlots(({ play }, seat, slot) => {
  play.emit({ type: 'TreasureHidden', data: { seat, slot, card: placedAt(play.state, seat, slot).card } });
});
