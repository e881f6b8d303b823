import type { Sql } from './database.js';

export async function hasCitus(sql: Sql): Promise<boolean> {
  return (await sql.query("SELECT 1 FROM pg_extension WHERE extname = 'citus'")).length > 0;
}
