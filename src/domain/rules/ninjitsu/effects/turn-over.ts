import { cardOf, placedAt } from '../state.js';
import type { NinjitsuPlay } from '../types.js';
import { candidateCards, zoneOf } from './candidates.js';
import { discardTurnedUp } from './discard.js';
import { refillDeck } from './draw.js';
import { byZone, forPickedSlots, pickCards, showDeck } from './picking.js';
import type { Share } from './task.js';

export function revealSecret(play: NinjitsuPlay, seat: number, slot: number): void {
  const { card } = placedAt(play.state, seat, slot);
  play.emit({
    type: 'SecretRevealed',
    data: { seat, slot, card, kept: cardOf(play.state, card).points !== null },
  });
  discardTurnedUp(play, seat);
}

const show: Share = (task, seat) => {
  const { play, effect, step } = task;
  if (zoneOf(step, effect) === 'deck') {
    refillDeck(play);
    showDeck(task, candidateCards(play.state, step, seat, effect).length, true);
    return true;
  }
  const shown = pickCards(task, seat);
  if (shown?.length)
    play.emit({ type: 'CardsShown', data: { seat, shown: shown.toSorted(), isWhole: false } });
  return shown !== null;
};

export const reveal = byZone(
  forPickedSlots(({ play }, seat, slot) => revealSecret(play, seat, slot)),
  show,
);

export const hide = forPickedSlots(({ play }, seat, slot) => {
  play.emit({ type: 'TreasureHidden', data: { seat, slot, card: placedAt(play.state, seat, slot).card } });
});
