import type { MatchState } from '../../../domain/match/state.js';
import type { Tables } from '../../../infra/database/database.js';

/** SQL that is true of a row of `game_players` unless it is a kept seat which its player has declined. */
export const NOT_DECLINED = `(seat IS NOT NULL OR NOT EXISTS (
  SELECT 1 FROM declines WHERE declines.game_id = game_players.game_id AND declines.player_id = game_players.player_id))`;

export interface Declines {
  /** Those who are to hear no more of the game. */
  readonly all: readonly string[];
  /** Those of whose refusal the others may know. */
  readonly told: readonly string[];
}

export async function declinesIn(tables: Tables, gameId: string): Promise<Declines> {
  const rows = await tables.decline.findMany({ where: { gameId }, orderBy: { playerId: 'asc' } });
  return {
    all: rows.map(({ playerId }) => playerId),
    told: rows.flatMap(({ playerId, silent }) => (silent ? [] : playerId)),
  };
}

/** The same, with no query for a game in which they cannot matter. */
export async function declinesOf(tables: Tables, { id, terms, position }: MatchState): Promise<Declines> {
  return terms.reserved.length > 0 && !position ? declinesIn(tables, id) : { all: [], told: [] };
}

export async function addDeclines(
  tables: Tables,
  gameId: string,
  playerIds: readonly string[],
  silent: boolean,
): Promise<void> {
  const data = playerIds.map((playerId) => ({ gameId, playerId, silent }));
  await tables.decline.createMany({ data, skipDuplicates: true });
}

export async function withdrawDecline(tables: Tables, gameId: string, playerId: string): Promise<void> {
  await tables.decline.deleteMany({ where: { gameId, playerId } });
}
