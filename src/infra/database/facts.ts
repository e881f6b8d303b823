import type { Sql } from './database.js';

const FACTS = `SELECT clock_timestamp() AS time,
  current_setting('transaction_read_only')::boolean AS "isReadOnly",
  current_setting('server_encoding') AS encoding,
  to_regclass('_prisma_migrations') IS NOT NULL AS "hasLedger",
  EXISTS (SELECT 1 FROM pg_extension WHERE extname = 'citus') AS "hasCitus"`;

/** What Postgres says of itself, which no model holds. */
export interface DatabaseFacts {
  readonly time: Date;
  /** As a standby is, or a database whose provider has found it over its quota. */
  readonly isReadOnly: boolean;
  readonly encoding: string;
  /** Whether any migration has been recorded. */
  readonly hasLedger: boolean;
  readonly hasCitus: boolean;
}

export async function databaseFacts(sql: Sql): Promise<DatabaseFacts> {
  return (await sql.query<DatabaseFacts>(FACTS))[0] as DatabaseFacts;
}
