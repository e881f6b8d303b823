import type { Cause } from '../../domain/match/commands.js';
import type { MatchState } from '../../domain/match/state.js';
import { causeOnBehalf } from '../../domain/match/versions.js';
import { isoTime } from '../../domain/time.js';

/** The command for the first seat whose holiday is not as the game believes. `ends` is by player. */
export function holidayCommand(
  state: MatchState,
  ends: ReadonlyMap<string, string>,
  now: number,
): Cause | null {
  for (const [seat, taken] of state.seats.entries()) {
    if (!taken?.playerId || taken.left) continue;
    const until = ends.get(taken.playerId) ?? null;
    const believed = taken.holidayUntil > now ? isoTime(taken.holidayUntil) : null;
    if (until === believed) continue;
    return causeOnBehalf(state, 'holiday', taken.playerId, { type: 'holiday', seat, until });
  }
  return null;
}
