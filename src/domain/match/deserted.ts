import type { Cause } from './commands.js';
import { type MatchState, rulesetOf } from './state.js';
import { matchRulesOf } from './versions.js';

/** The first person who is still in the game. */
export function personIn({ seats }: MatchState): string | null {
  return seats.find((seat) => seat?.playerId && !seat.left)?.playerId ?? null;
}

/** How many events ago a person last moved. */
export function eventsSincePerson({ seats, version }: MatchState): number {
  return version - Math.max(0, ...seats.map((seat) => (seat?.playerId ? seat.lastMoveSeq : 0)));
}

/**
 * The next step in ending a running game that only bots are in: the one with the fewest points resigns, so
 * the game still gets a result. In a match version where bots cannot, the operator does it for them.
 */
export function botResignation(state: MatchState): Cause | null {
  if (state.status !== 'running' || !state.position || personIn(state) !== null) return null;
  const scores = rulesetOf(state).scores(state.position);
  const seat = state.seats
    .flatMap((taken, index) => (taken?.left ? [] : index))
    .reduce((last, other) => ((scores[other] ?? 0) <= (scores[last] ?? 0) ? other : last));
  const by = matchRulesOf(state).senders.resign?.includes('bot') ? 'bot' : 'operator';
  return { by, command: { type: 'resign', seat } };
}
