import { announce, endAnnouncement } from './announcements.js';
import { protectedSlots } from './collection.js';
import { completePlay } from './effects/play.js';
import { completeTheft } from './effects/steal.js';
import { EVERYONE, holderOf, opponentsOf, type Announcement } from './state.js';
import type { NinjitsuPlay } from './types.js';

function settleTheft(play: NinjitsuPlay, announcement: Announcement): void {
  const { state } = play;
  const { seat, target, slot } = announcement;
  // A reaction that did not cancel the theft may have put the card out of reach.
  const isThere = target !== null && slot !== null && holderOf(state, slot) === target;
  const stands = isThere && !protectedSlots(state, target).includes(slot);
  endAnnouncement(play, announcement, stands ? 'stands' : 'void');
  if (stands) completeTheft(play, seat, target, slot, state.effects.at(-1)?.pending?.slice() ?? []);
}

/** All have answered: the nearest seat that reacted plays its card, or else the move is made. */
export function settle(play: NinjitsuPlay, announcement: Announcement): void {
  const { seat, as, card, reactions, target, seenBy } = announcement;
  const [nearest] = opponentsOf(play.state, seat).flatMap((other) =>
    reactions.filter((reaction) => reaction.seat === other),
  );
  if (nearest) announce(play, { ...nearest, as: 'reaction', target: seat, slot: null, seenBy: EVERYONE });
  else if (card === null || as === 'secret-theft' || as === 'treasure-theft') settleTheft(play, announcement);
  else if (as === 'reaction') play.emit({ type: 'ReactionPlayed', data: { seat, card } });
  else completePlay(play, { seat, as, card, target, seenBy }, 'announced');
}
