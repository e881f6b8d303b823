import type { Sql } from './database.js';

const FACTS = `SELECT clock_timestamp() AS time,
  current_setting('transaction_read_only')::boolean AS "isReadOnly",
  current_setting('fsync')::boolean AND current_setting('synchronous_commit') <> 'off' AS "isDurable",
  current_setting('server_version_num')::integer / 10000 AS version,
  current_setting('server_encoding') AS encoding,
  (SELECT min(tablename::text) FROM pg_tables WHERE schemaname = current_schema()
    AND tablename IN ('_makimono_migrations', '_prisma_migrations')) AS ledger,
  EXISTS (SELECT 1 FROM pg_extension WHERE extname = 'citus') AS "hasCitus"`;

/** What Postgres says of itself, which no model holds. */
export interface DatabaseFacts {
  readonly time: Date;
  /** As a standby is, or a database whose provider has found it over its quota. */
  readonly isReadOnly: boolean;
  /** A commit is on the disk before it is acknowledged. */
  readonly isDurable: boolean;
  /** The major one. */
  readonly version: number;
  readonly encoding: string;
  /** The table of the current schema in which migrations are recorded, if there is one. */
  readonly ledger: string | null;
  readonly hasCitus: boolean;
}

export async function databaseFacts(sql: Sql): Promise<DatabaseFacts> {
  return (await sql.query<DatabaseFacts>(FACTS))[0] as DatabaseFacts;
}
