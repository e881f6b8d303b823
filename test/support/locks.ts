import pg from 'pg';
import { eventually } from './eventually.js';
import type { TestServer } from './server.js';
import { CITUS_WORKERS } from './store.js';

/** Takes a statement's locks in the server's PostgreSQL database, so that a test can line requests up. */
export async function holdLock(
  server: TestServer,
  table: string,
  statement: string,
  parameters: unknown[] = [],
) {
  // A transaction sees other sessions as they were when it first looked, so another connection watches.
  const [client, observer] = [0, 1].map(() => new pg.Client(server.store.env.DATABASE_URL)) as [
    pg.Client,
    pg.Client,
  ];
  await Promise.all([client.connect(), observer.connect()]);
  await client.query('BEGIN');
  await client.query(statement, parameters);
  // On Citus, a statement waits on the worker that has the row.
  const sessions =
    CITUS_WORKERS.length > 0 ? 'global_pid FROM citus_stat_activity' : 'pid FROM pg_stat_activity';
  const waiting = `SELECT DISTINCT ${sessions} WHERE datname = current_database()
    AND wait_event_type = 'Lock' AND query LIKE '%${table}%'`;
  return {
    /** Resolves once at least so many statements on the table wait for a lock. */
    waiters: (count: number) =>
      eventually(async () => {
        expect((await observer.query(waiting)).rowCount).toBeGreaterThanOrEqual(count);
      }),
    release: () => client.query('ROLLBACK').finally(() => Promise.all([client.end(), observer.end()])),
  };
}

export function lockGame(server: TestServer, gameId: string) {
  return holdLock(server, 'game_heads', 'UPDATE game_heads SET version = version WHERE game_id = $1', [
    gameId,
  ]);
}
