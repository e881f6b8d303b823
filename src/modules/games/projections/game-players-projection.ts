import { expectedPlayers, hasEnded, type MatchState } from '../../../domain/match/state.js';
import type { InlineProjection } from '../../../infra/event-store/projection.js';

export interface PlayerRow {
  game_id: string;
  player_id: string;
  seat: number | null;
  active: boolean;
}

/** A row for each seated player and, while the game is open, for each who has a seat kept. */
function playerRows(state: MatchState): PlayerRow[] {
  const seated = state.seats.flatMap((seat, index) =>
    seat?.playerId ? [{ player_id: seat.playerId, seat: index, active: !seat.left && !hasEnded(state) }] : [],
  );
  const expected = expectedPlayers(state).map((id) => ({ player_id: id, seat: null, active: false }));
  return [...seated, ...expected].map((row) => ({ game_id: state.id, ...row }));
}

/** Who is in which game. */
export const gamePlayersProjection: InlineProjection<PlayerRow> = {
  kind: 'inline',
  name: 'game-players',
  wants: [
    'GameCreated',
    'SeatTaken',
    'SeatFreed',
    'GameStarted',
    'SeatLeft',
    'GameFinished',
    'GameCancelled',
  ],
  table: 'game_players',
  key: ['player_id'],
  columns: ['seat', 'active'],
  rowsOf: playerRows,
};
