import { isoTime } from '../../domain/time.js';
import type { Sql } from '../../infra/database/database.js';

const PAGE = 500;

/** It reads the due end of the index `games_due` alone. Paging gets past games that stay due. */
export const DUE_GAMES = `SELECT game_id, due_at FROM games
  WHERE due_at <= $1 AND (due_at, game_id) > ($2::timestamptz, $3::uuid) ORDER BY due_at, game_id LIMIT ${PAGE}`;

interface Due {
  readonly game_id: string;
  readonly due_at: Date;
}

const BEFORE_ALL: Due = { game_id: '00000000-0000-0000-0000-000000000000', due_at: new Date(0) };

/** The ids of the games that are due, in pages, those that have waited longest first. */
export async function* dueGames(sql: Sql, now: number): AsyncGenerator<string[]> {
  let after: Due | undefined = BEFORE_ALL;
  while (after) {
    const page: Due[] = await sql.query(DUE_GAMES, [isoTime(now), after.due_at.toISOString(), after.game_id]);
    yield page.map((row) => row.game_id);
    after = page[PAGE - 1];
  }
}
