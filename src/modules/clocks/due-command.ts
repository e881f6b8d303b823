import { expiresAt, nextTimeout, penaltyFor, seatingAt } from '../../domain/match/time-banks.js';
import type { Cause } from '../../domain/match/commands.js';
import { decisionNumber, lapseMove, type MatchState } from '../../domain/match/state.js';
import { penaltyMove } from './autoplay.js';

/** What the clock has to do in a game at this time, if anything. */
export function dueCommand(state: MatchState, now: number): Cause | null {
  if ((expiresAt(state) ?? Infinity) <= now) return { by: 'clock', command: { type: 'expire' } };
  if ((seatingAt(state) ?? Infinity) <= now) {
    return { by: 'clock', command: { type: 'seat-absent', seat: state.seats.indexOf(null) } };
  }
  const timeout = nextTimeout(state);
  const late = timeout && timeout.at <= now && state.seats[timeout.seat];
  if (!late) return null;
  const { seat } = timeout;
  const move = lapseMove(state, seat) ?? penaltyMove(state, seat, penaltyFor(state.terms, late, now));
  return { by: 'clock', command: { type: 'time-out', seat, n: decisionNumber(state, seat), move } };
}
