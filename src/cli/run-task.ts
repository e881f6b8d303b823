import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runOverControlSocket } from '../operator/control-socket.js';
import type { TaskArguments, TaskOutput } from '../operator/operator-tasks.js';
import { OperatorError } from '../platform/operator-error.js';
import { readSettings, type Settings } from '../platform/settings.js';
import { isDatabaseAway } from '../store/failures.js';
import { FolderInUse } from '../store/folder-lock.js';
import { openDatabase } from '../store/open-database.js';
import { TerminalOutput } from './terminal-output.js';

async function runHere(
  settings: Settings,
  name: string,
  args: TaskArguments,
  output: TaskOutput,
): Promise<number> {
  const database = await openDatabase(settings);
  try {
    return await (await import('../operator/run-alone.js')).runAlone(settings, database, name, args, output);
  } finally {
    await database.close();
  }
}

/** Runs an operator's task on the database: through the server, if one holds the embedded database. */
export async function runTask(name: string, args: TaskArguments): Promise<number> {
  const settings = readSettings(process.env);
  if (!settings.DATABASE_URL && !existsSync(join(settings.DATA_DIR, 'postgres'))) {
    throw new OperatorError(`There is no database in ${settings.DATA_DIR}. Set DATA_DIR or DATABASE_URL.`);
  }
  const output = new TerminalOutput();
  try {
    return await runHere(settings, name, args, output);
  } catch (error) {
    if (error instanceof FolderInUse)
      return await runOverControlSocket(settings.DATA_DIR, name, args, output);
    throw isDatabaseAway(error) ? new OperatorError('The database went away. Run the command again.') : error;
  } finally {
    output.finish();
  }
}
