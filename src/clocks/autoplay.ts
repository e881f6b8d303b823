import type { MatchState } from '../match/state.js';
import type { Penalty } from '../match/terms.js';
import { randomSecret } from '../platform/secrets.js';
import type { Move } from '../rules/ruleset.js';
import { situationIn } from '../strategy/decisions.js';
import { casualMove } from '../strategy/levels.js';
import { Rng } from '../strategy/rng.js';

/** The move that the server makes for a silent seat, from that seat's own view; null if it forfeits. */
export function penaltyMove(state: MatchState, seat: number, penalty: Penalty): Move | null {
  if (penalty === 'forfeit') return null;
  // A seed that the others could work out would tell them the seat's secret pick.
  return casualMove(situationIn(state, [], seat), new Rng(randomSecret(16)));
}
