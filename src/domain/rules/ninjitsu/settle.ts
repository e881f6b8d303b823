import { announce, endAnnouncement, isTheft } from './announcements.js';
import { drawSizeOf, isWinning, scoreOf, targetOf } from './collection.js';
import type { PlayedAs } from './decks/step-fields.js';
import { drawCards } from './effects/draw.js';
import { completePlay } from './effects/play.js';
import { completeTheft } from './effects/steal.js';
import { protectedSlots, threatBy } from './protection.js';
import { EVERYONE, holderOf, opponentsOf, type Announcement } from './state.js';
import type { NinjitsuPlay } from './types.js';

function settleTheft(play: NinjitsuPlay, announcement: Announcement): void {
  const { state } = play;
  const { seat, by, target, slot } = announcement;
  // A reaction that did not cancel the theft may have put the card out of reach.
  const isThere = target !== null && slot !== null && holderOf(state, slot) === target;
  const stands = isThere && !protectedSlots(state, target, threatBy(by, 'steal')).includes(slot);
  endAnnouncement(play, announcement, stands ? 'stands' : 'void');
  if (stands) completeTheft(play, seat, target, slot, state.effects.at(-1)?.pending?.slice() ?? []);
}

export function winIfAble(play: NinjitsuPlay, seat: number): void {
  const { state } = play;
  const score = scoreOf(state, seat);
  if (isWinning(state, seat, score))
    play.emit({ type: 'TargetReached', data: { seat, score, target: targetOf(state, seat) } });
}

/** An action or a trap that stands goes on by itself. */
function settleOther(play: NinjitsuPlay, announcement: Announcement): void {
  const { seat, as } = announcement;
  endAnnouncement(play, announcement, 'stands');
  if (as === 'win') winIfAble(play, seat);
  else if (as === 'draw') drawCards(play, seat, drawSizeOf(play.state, seat));
}

/** All have answered: the nearest seat that reacted plays its card, or else the move is made. */
export function settle(play: NinjitsuPlay, announcement: Announcement): void {
  const { seat, as, card, reactions, target, seenBy } = announcement;
  const [nearest] = opponentsOf(play.state, seat).flatMap((other) =>
    reactions.filter((reaction) => reaction.seat === other),
  );
  if (nearest) announce(play, { ...nearest, as: 'reaction', target: seat, slot: null, seenBy: EVERYONE });
  else if (isTheft(announcement)) settleTheft(play, announcement);
  else if (card === null) settleOther(play, announcement);
  else if (as === 'reaction') play.emit({ type: 'ReactionPlayed', data: { seat, card } });
  else completePlay(play, { seat, as: as as PlayedAs, card, target, seenBy }, 'announced');
}
