import type { Cause } from './commands.js';
import { expectedPlayers, type MatchState, rulesetOf } from './state.js';
import { hostsPatience, isDayScale } from './time-banks.js';
import { matchRulesOf } from './versions.js';

// When the server calls off a game that keeps seats for people. Match version 1 has only the operator's name for that.

const BY_OPERATOR: Cause = { by: 'operator', command: { type: 'cancel' } };

/** Accepting it would start a short clock on a host who has long gone. Later versions let such a game expire. */
export function callOffIfStale(state: MatchState, now: number): Cause | null {
  const { clock, reserved } = state.terms;
  if (state.status !== 'open' || reserved.length === 0 || isDayScale(clock)) return null;
  return !matchRulesOf(state).shortLobbies && now - state.playedAt > hostsPatience(clock)
    ? BY_OPERATOR
    : null;
}

/** A declined seat stays kept, so too few may be left for a game. */
export function callOffIfDeclined(state: MatchState, declined: readonly string[]): Cause | null {
  const lost = expectedPlayers(state).filter((id) => declined.includes(id)).length;
  if (lost === 0 || state.seats.length - lost >= rulesetOf(state).seats.min) return null;
  return matchRulesOf(state).senders.cancel?.includes('decline')
    ? { ...BY_OPERATOR, by: 'decline' }
    : BY_OPERATOR;
}
