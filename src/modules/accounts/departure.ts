import type { Cause } from '../../domain/match/commands.js';
import { HOST_SEAT } from '../../domain/match/decide/guards.js';
import { type MatchState, seatOfPlayer, hasEnded } from '../../domain/match/state.js';

export interface Removal {
  readonly playerId: string;
  readonly erased: boolean;
}

/** The command that takes an erased or banned player out of a game; null if they are out. */
export function departure(state: MatchState, { playerId, erased }: Removal): Cause | null {
  const seat = seatOfPlayer(state, playerId);
  if (seat === null || hasEnded(state) || state.seats[seat]?.left) return null;
  const who = erased ? ({ by: 'player', playerId } as const) : ({ by: 'operator' } as const);
  if (state.status === 'running') return { ...who, command: { type: 'resign', seat } };
  if (seat === HOST_SEAT) return { ...who, command: { type: 'cancel' } };
  return { by: 'player', playerId, command: { type: 'free-seat', seat } };
}
