import type { Cause } from '../../domain/match/commands.js';
import { HOST_SEAT } from '../../domain/match/decide/guards.js';
import { withFirstSeat } from '../../domain/match/first-seat.js';
import { type MatchState, playerIdsOf } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import { causeOnBehalf } from '../../domain/match/versions.js';

/**
 * The same game for the same people, on the same versions. An arranged deal is known by now, and the seats will
 * be taken in another order, so the deal and the first seat are dropped. It belongs to no tournament.
 */
export function rematchTerms(ended: MatchState): Terms {
  const { pairing, ...terms } = withFirstSeat(ended.terms, null);
  const visibility = pairing && terms.visibility === 'public' ? 'unlisted' : terms.visibility;
  return {
    ...terms,
    visibility,
    seats: ended.seats.length,
    deal: null,
    reserved: playerIdsOf(ended),
    rematchOf: ended.id,
  };
}

/**
 * Seats the next of the old bots, while nothing else has happened in the rematch. Never in the last
 * seat: that one's entropy decides the deal, so it must come in a request after the commitment.
 */
export function nextBot(ended: MatchState, rematch: MatchState): Cause | null {
  const seated = rematch.seats.filter((seat) => seat?.bot).length;
  const bot = ended.seats.flatMap((seat) => seat?.bot ?? [])[seated];
  const playerId = rematch.seats[HOST_SEAT]?.playerId;
  const untouched = rematch.status === 'open' && rematch.seatings === 1 + seated;
  if (!bot || !playerId || !untouched || rematch.seatings + 1 >= rematch.seats.length) return null;
  return causeOnBehalf(rematch, 'rematch', playerId, { type: 'join', entropy: '', bot });
}
