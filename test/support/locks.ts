import pg from 'pg';
import { eventually } from './eventually.js';
import type { TestServer } from './server.js';

/** Takes a statement's locks in the server's PostgreSQL database, so that a test can line requests up. */
export async function holdLock(
  server: TestServer,
  table: string,
  statement: string,
  parameters: unknown[] = [],
) {
  const client = new pg.Client(server.store.env.DATABASE_URL);
  await client.connect();
  await client.query('BEGIN');
  await client.query(statement, parameters);
  const waiting = `SELECT 1 FROM pg_stat_activity WHERE datname = current_database() 
    AND wait_event_type = 'Lock' AND query LIKE '%${table}%'`;
  return {
    /** Resolves once at least so many statements on the table wait for a lock. */
    waiters: (count: number) =>
      eventually(async () => {
        await client.query('SELECT pg_stat_clear_snapshot()');
        expect((await client.query(waiting)).rowCount).toBeGreaterThanOrEqual(count);
      }),
    release: () => client.query('ROLLBACK').finally(() => client.end()),
  };
}

export function lockGame(server: TestServer, gameId: string) {
  return holdLock(server, 'games', 'UPDATE games SET version = version WHERE game_id = $1', [gameId]);
}
