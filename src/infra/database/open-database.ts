import { OperatorError } from '../platform/operator-error.js';
import type { Settings } from '../platform/settings.js';
import type { Database } from './database.js';
import { databaseFacts } from './facts.js';
import { DatabaseUnreachable } from './failures.js';
import { appliedMigrations, knownMigrations, migrate } from './migrations.js';
import { describeTarget, targetOf } from './server/target.js';

/** Where the data is, in words that hold no password. */
export function databaseLocation({ DATABASE_URL, DATA_DIR }: Settings): string {
  if (!DATABASE_URL) return `embedded, in ${DATA_DIR}`;
  return `PostgreSQL at ${describeTarget(DATABASE_URL)}`;
}

/** Runs `work` on a database that has just been opened, and closes it if that fails. */
export async function firstUse(
  database: Database,
  settings: Settings,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    await database.close();
    if (error instanceof OperatorError) throw error;
    const verb = error instanceof DatabaseUnreachable ? 'reach' : 'set up';
    const where = `${settings.DATABASE_URL ? 'DATABASE_URL' : 'DATA_DIR'}: ${databaseLocation(settings)}`;
    throw new OperatorError(`Cannot ${verb} the database (${where}): ${(error as Error).message}.`);
  }
}

/** Each back end is loaded only when it is used: the embedded one is large. */
export async function connectDatabase(settings: Settings): Promise<Database> {
  if (!settings.DATABASE_URL)
    return (await import('./embedded/embedded-database.js')).EmbeddedDatabase.open(settings.DATA_DIR);
  // Refused now, since later it would only make the other instances' news slow.
  if (settings.DATABASE_LISTEN_URL) targetOf(settings, 'DATABASE_LISTEN_URL');
  const { ServerDatabase } = await import('./server/server-database.js');
  return new ServerDatabase(targetOf(settings, 'DATABASE_URL'), settings.DATABASE_TIMEOUT_MS);
}

/** In any other encoding, the first name in another script would fail. SQL_ASCII keeps bytes as they come. */
export async function requireUnicode(database: Database): Promise<void> {
  const { encoding } = await databaseFacts(database);
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new Error(`its encoding is ${encoding}. Create it with ENCODING 'UTF8'`);
  }
}

/** The database that the settings name, migrated. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const database = await connectDatabase(settings);
  await firstUse(database, settings, async () => {
    await requireUnicode(database);
    // A database that needs no migration is not written to, so the service also starts on a read-only one.
    if (String(await appliedMigrations(database)) === String(knownMigrations())) return;
    await database.maintenance((transaction) => migrate(transaction));
  });
  return database;
}
