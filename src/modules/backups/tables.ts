import type { Sql } from '../../infra/database/database.js';
import { appliedMigrations, unknownMigration } from '../../infra/database/migrations.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import { parentsFirst } from './table-order.js';

export interface Table {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** The migrations that a database has; none if Makimono has never opened it. */
export async function schemaOf(sql: Sql): Promise<string[]> {
  const applied = await appliedMigrations(sql);
  requireKnown(applied, 'The database');
  return applied;
}

export function requireKnown(migrations: readonly string[], holder: string): void {
  const unknown = unknownMigration(migrations);
  if (unknown === undefined) return;
  throw new OperatorError(
    `${holder} has migration ${JSON.stringify(unknown)}, from a later release. Upgrade Makimono.`,
  );
}

/**
 * The tables that these migrations made, each after those that it refers to.
 * Whatever else shares the database is left alone.
 */
export async function tablesOf(sql: Sql, migrations: readonly string[]): Promise<Table[]> {
  return sql.query<Table>(
    `SELECT made.name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM unnest($1::text[]) WITH ORDINALITY AS made (name, position)
     JOIN pg_class ON pg_class.oid = to_regclass(made.name) AND relkind IN ('r', 'p')
     JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY made.name, position ORDER BY position`,
    [parentsFirst(migrations)],
  );
}
