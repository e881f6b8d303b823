import type { Cause } from '../../domain/match/commands.js';
import { HOST_SEAT } from '../../domain/match/decide/guards.js';
import { type MatchState, playerIdsOf, rulesetOf } from '../../domain/match/state.js';
import { MATCH_VERSION, type Terms } from '../../domain/match/terms.js';
import { currentRulesets } from '../../domain/rules/catalogue.js';

/** The same game for the same people, on today's rules. An arranged deal is known by now, so it is dropped. */
export function rematchTerms(ended: MatchState): Terms {
  const { ruleset, visibility, options, decks, clock } = ended.terms;
  const rules = currentRulesets.get(ruleset) ?? rulesetOf(ended);
  const deckIds = rules.decks?.named(options) ?? [];
  return {
    ruleset,
    rulesVersion: rules.version,
    matchVersion: MATCH_VERSION,
    seats: ended.seats.length,
    visibility,
    options,
    decks: decks.map((deck, index) => rules.decks?.shipped.get(deckIds[index] ?? '') ?? deck),
    deal: null,
    clock,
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
  return { by: 'player', playerId, command: { type: 'join', entropy: '', bot } };
}
