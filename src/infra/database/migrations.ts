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

const LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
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

export function migrationScript(name: string): string {
  return readFileSync(join(FOLDER, name, 'migration.sql'), 'utf8');
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  if (!(await databaseFacts(sql)).hasLedger) return [];
  const rows = await sql.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  return rows.map((row) => row.name);
}

/** Applies those of `wanted` that are missing, and records them as Prisma would. */
export async function migrate(transaction: SqlTransaction, wanted = knownMigrations()): Promise<void> {
  await transaction.script(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${LEDGER}`);
  const applied = await appliedMigrations(transaction);
  const unknown = applied.find((name) => !knownMigrations().includes(name));
  if (unknown) {
    throw new OperatorError(`The database has migration ${unknown}, from a later release. Upgrade Makimono.`);
  }
  for (const name of wanted.filter((known) => !applied.includes(known))) {
    const script = migrationScript(name);
    await transaction.script(script);
    await transaction.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), sha256Hex(script), name],
    );
  }
}
