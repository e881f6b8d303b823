import { sameJson } from '../../domain/json.js';
import { type MatchState, playerIdsOf } from '../../domain/match/state.js';
import type { Terms } from '../../domain/match/terms.js';
import { hostsPatience } from '../../domain/match/time-banks.js';
import type { Summary } from '../games/projections/games-projection.js';

/** What a list shows is enough to pass over most open games unread. */
export function mayFit({ seats, clock, options, rated, arranged }: Summary, wanted: Terms): boolean {
  const isSameGame =
    seats.length === wanted.seats && sameJson(clock, wanted.clock) && sameJson(options, wanted.options);
  return isSameGame && rated === wanted.rated && !arranged && seats.every(({ bot }) => bot === null);
}

/** Nobody asks for a quick game in order to meet bots, a group of friends, or a host who left long ago. */
export function hasRoomFor(
  state: MatchState,
  playerId: string,
  foes: ReadonlySet<string>,
  now: number,
): boolean {
  const { clock, reserved, holidays = true } = state.terms;
  const isPlain = holidays && reserved.length === 0 && state.seats.every((seat) => !seat?.bot);
  const isWelcome =
    !state.removedPlayers.includes(playerId) && !playerIdsOf(state).some((id) => foes.has(id));
  return state.status === 'open' && isPlain && isWelcome && now - state.playedAt <= hostsPatience(clock);
}
