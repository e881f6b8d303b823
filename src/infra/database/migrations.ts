import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../platform/operator-error.js';
import { packagePath } from '../platform/package-root.js';
import { sha256Hex } from '../platform/secrets.js';
import type { Sql, SqlTransaction } from './database.js';
import { databaseFacts } from './facts.js';

/** The lock that `prisma migrate` takes, so that the two never run at once. */
const MIGRATION_LOCK = 72_707_369;

const PRISMA_LEDGER = '_prisma_migrations';
/** For a schema in which another application has taken Prisma's. */
const OWN_LEDGER = '_makimono_migrations';
const NAME_TAKEN = '42P07';

const LEDGER_COLUMNS = `(
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const FOLDER = packagePath('prisma/migrations');

/** The migrations of this release, oldest first. */
export function knownMigrations(): string[] {
  const entries = readdirSync(FOLDER, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

/** The first of these that this release does not have, and that a later one must have made. */
export function unknownMigration(names: readonly string[]): string | undefined {
  const known = knownMigrations();
  return names.find((name) => !known.includes(name));
}

export function migrationScript(name: string): string {
  return readFileSync(join(FOLDER, name, 'migration.sql'), 'utf8');
}

const TABLE_CHANGE = /(CREATE (?:UNLOGGED )?TABLE(?: IF NOT EXISTS)?|RENAME TO|DROP TABLE)\s+"?(\w+)/gi;

/** The names of the tables that these migrations leave, in the order in which they are made. */
export function tablesMadeBy(migrations: readonly string[]): string[] {
  const made = new Set<string>();
  for (const [, verb = '', name = ''] of migrations.map(migrationScript).join('\n').matchAll(TABLE_CHANGE)) {
    // The name of a dropped table may since have been taken by another application.
    if (/^DROP/i.test(verb)) made.delete(name);
    else made.add(name);
  }
  return [...made];
}

export async function readLedger(sql: Sql): Promise<{ table: string; applied: string[] }> {
  const { ledger: table } = await databaseFacts(sql);
  if (table === null) return { table: PRISMA_LEDGER, applied: [] };
  const rows = await sql.query<{ name: string }>(
    `SELECT migration_name AS name FROM ${table} WHERE finished_at IS NOT NULL ORDER BY 1`,
  );
  const applied = rows.map((row) => row.name);
  const isAnothers = applied.length > 0 && !knownMigrations().some((name) => applied.includes(name));
  return isAnothers ? { table: OWN_LEDGER, applied: [] } : { table, applied };
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  return (await readLedger(sql)).applied;
}

function explained(error: unknown): never {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code !== NAME_TAKEN) throw error;
  throw new OperatorError(
    `The database is shared, and ${message}. Give Makimono a schema of its own: add ?schema=makimono to DATABASE_URL.`,
  );
}

/** Applies those of `wanted` that are missing, and records them as Prisma would. */
export async function migrate(transaction: SqlTransaction, wanted = knownMigrations()): Promise<void> {
  await transaction.script(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const { table, applied } = await readLedger(transaction);
  const unknown = unknownMigration(applied);
  if (unknown) {
    throw new OperatorError(`The database has migration ${unknown}, from a later release. Upgrade Makimono.`);
  }
  for (const name of wanted.filter((known) => !applied.includes(known))) {
    const script = migrationScript(name);
    // The name is that of one of our own folders.
    const entry = `CREATE TABLE IF NOT EXISTS ${table} ${LEDGER_COLUMNS};
      INSERT INTO ${table} (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES ('${randomUUID()}', '${sha256Hex(script)}', '${name}', now(), 1);`;
    await transaction.script(`${entry}\n${script}`).catch(explained);
  }
}
