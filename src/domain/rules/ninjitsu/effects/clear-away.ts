import { at } from '../../lists.js';
import { endAnnouncement } from '../announcements.js';
import type { NinjitsuPlay } from '../types.js';
import { discardFromHand, discardSlot } from './discard.js';
import { endEffect } from './task.js';

/** Other seats' effects stay as they are: a step finds out for itself that a seat it needs is gone. */
export function clearAway(play: NinjitsuPlay, seat: number): void {
  const { state } = play;
  const { hand, collection } = at(state.seats, seat);
  for (const announcement of state.announcements.toReversed()) {
    const isAimedAt = announcement.target === seat && announcement.as !== 'reaction';
    if (announcement.seat === seat || announcement.by === seat || isAimedAt)
      endAnnouncement(play, announcement, 'void');
  }
  for (const card of hand.slice()) discardFromHand(play, seat, card);
  for (const { slot } of collection.slice()) discardSlot(play, seat, slot);
  for (const effect of state.effects.toReversed()) {
    if (effect.seat === seat) endEffect(play, effect, 'seat-left');
  }
}
