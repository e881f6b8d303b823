import type { Cause } from './commands.js';
import { decisionNumber, type MatchState, rulesetOf, waitingFor } from './state.js';

/** The next move that a standing order calls for, if any does. */
export function orderedMove(state: MatchState): Cause | null {
  const ruleset = rulesetOf(state);
  const { position } = state;
  if (!ruleset.orders || !position || !state.seats.some((seat) => seat?.order)) return null;
  for (const seat of waitingFor(state)) {
    const order = state.seats[seat]?.order;
    const move =
      order && ruleset.orders.choose(order, ruleset.view(position, seat), ruleset.legalMoves(position, seat));
    if (move)
      return { by: 'standing-order', command: { type: 'move', seat, n: decisionNumber(state, seat), move } };
  }
  return null;
}
