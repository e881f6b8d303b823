import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runOverControlSocket } from '../app/control-socket.js';
import type { Database } from '../infra/database/database.js';
import { isDatabaseAway } from '../infra/database/failures.js';
import { FolderInUse } from '../infra/database/folder-lock.js';
import { connectDatabase, firstUse, openDatabase, requireUnicode } from '../infra/database/open-database.js';
import { OperatorError } from '../infra/platform/operator-error.js';
import type { TaskArguments } from '../infra/platform/operator-tasks.js';
import type { Settings } from '../infra/platform/settings.js';
import { loadSettings } from './env-file.js';
import { TerminalOutput } from './terminal-output.js';

type Work<Output> = (database: Database) => Promise<Output>;

/** Keeps a command that is run in the wrong folder from making a new database there. */
export function requireDatabase({ DATABASE_URL, DATA_DIR }: Settings): void {
  if (DATABASE_URL || existsSync(join(DATA_DIR, 'postgres'))) return;
  throw new OperatorError(`There is no database in ${DATA_DIR}. Set DATA_DIR or DATABASE_URL.`);
}

async function closingAfter<Output>(database: Database, work: Work<Output>): Promise<Output> {
  try {
    return await work(database);
  } catch (error) {
    throw isDatabaseAway(error) ? new OperatorError('The database went away. Run the command again.') : error;
  } finally {
    await database.close();
  }
}

/** Works on the database without migrating it. */
export async function withDatabaseAsItIs<Output>(settings: Settings, work: Work<Output>): Promise<Output> {
  const database = await connectDatabase(settings);
  await firstUse(database, settings, () => requireUnicode(database));
  return closingAfter(database, work);
}

/** Runs an operator's task on the database: through the server, if one holds the embedded database. */
export async function runTask(name: string, args: TaskArguments): Promise<number> {
  const settings = loadSettings();
  requireDatabase(settings);
  const output = new TerminalOutput();
  try {
    return await closingAfter(await openDatabase(settings), async (database) =>
      (await import('../app/run-alone.js')).runAlone(settings, database, name, args, output),
    );
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    return await runOverControlSocket(settings.DATA_DIR, name, args, output);
  } finally {
    output.finish();
  }
}
