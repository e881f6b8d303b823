import type { Database, Sql } from '../../infra/database/database.js';
import { Problem } from '../../infra/http/problem.js';

export interface LockedPlayer {
  readonly name: string;
  readonly createdAt: Date;
  readonly email: string | null;
  readonly pendingEmail: string | null;
}

export function accountErased(): Problem {
  return new Problem('unauthenticated', 'This account has been erased.');
}

/**
 * Changes what a player owns, one change at a time. So caps hold under parallel requests, and nothing
 * is added to an account that is being erased or banned: for those, `work` is not run and this is null.
 */
export function withPlayer<Output>(
  database: Database,
  playerId: string,
  work: (sql: Sql, player: LockedPlayer) => Promise<Output>,
): Promise<{ output: Output } | null> {
  return database.transaction(async (sql) => {
    const [player] = await sql.query<LockedPlayer>(
      `SELECT name, created_at AS "createdAt", email, pending_email AS "pendingEmail"
       FROM players WHERE id = $1 AND banned_at IS NULL FOR NO KEY UPDATE`,
      [playerId],
    );
    return player ? { output: await work(sql, player) } : null;
  });
}

/** `withPlayer` for the player who is calling. */
export async function withCaller<Output>(
  database: Database,
  playerId: string,
  work: (sql: Sql, player: LockedPlayer) => Promise<Output>,
): Promise<Output> {
  const done = await withPlayer(database, playerId, work);
  if (!done) throw accountErased();
  return done.output;
}
