import type { Cause } from '../../domain/match/commands.js';
import { hasEnded, type MatchState } from '../../domain/match/state.js';
import { HOUR_MS, isoTime } from '../../domain/time.js';
import type { Span } from '../../infra/uptime/judge-time.js';

/** Lobbies and untimed games count in weeks, so a shorter outage is not worth an event to them. */
export const LONG_OUTAGE_MS = HOUR_MS;

/** The command that gives a game its time back for these outages, if it is owed any. */
export function outageCredit(state: MatchState, outages: readonly Span[]): Cause | null {
  if (outages.length === 0 || hasEnded(state)) return null;
  const timed = state.status === 'running' && state.terms.clock !== null;
  const owed = outages
    .filter(({ from, to }) => timed || to - from >= LONG_OUTAGE_MS)
    .map(({ from, to }) => ({ from: isoTime(from), to: isoTime(to) }));
  return owed.length > 0 ? { by: 'clock', command: { type: 'credit', outages: owed } } : null;
}
