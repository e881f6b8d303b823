import type { Cause, Command } from '../../domain/match/commands.js';
import { HOST_SEAT } from '../../domain/match/decide/guards.js';
import { type MatchState, seatOfPlayer, hasEnded } from '../../domain/match/state.js';
import { causeOnBehalf } from '../../domain/match/versions.js';

export interface Removal {
  readonly playerId: string;
  readonly erased: boolean;
}

/** The command that takes an erased or banned player out of a game; null if they are out. */
export function departure(state: MatchState, { playerId, erased }: Removal): Cause | null {
  const seat = seatOfPlayer(state, playerId);
  if (seat === null || hasEnded(state) || state.seats[seat]?.left) return null;
  // A tournament's seats are fixed, and the tournament itself takes a player out of its games.
  if (state.terms.pairing && state.status === 'open') return null;
  const lobbyCommand: Command = seat === HOST_SEAT ? { type: 'cancel' } : { type: 'free-seat', seat };
  const command: Command = state.status === 'running' ? { type: 'resign', seat } : lobbyCommand;
  return causeOnBehalf(state, erased ? 'erasure' : 'operator', playerId, command);
}
