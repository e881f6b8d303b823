import type { MatchState } from '../../domain/match/state.js';
import type { Penalty } from '../../domain/match/terms.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { situationIn } from '../../domain/strategy/decisions.js';
import { casualMove } from '../../domain/strategy/levels.js';
import { Rng } from '../../domain/strategy/rng.js';
import { randomSecret } from '../../infra/platform/secrets.js';

/** The move that the server makes for a silent seat, from that seat's own view; null if it forfeits. */
export function penaltyMove(state: MatchState, seat: number, penalty: Penalty): Move | null {
  if (penalty === 'forfeit') return null;
  // A seed that the others could work out would tell them the seat's secret pick.
  return casualMove(situationIn(state, [], seat), new Rng(randomSecret(16)));
}
