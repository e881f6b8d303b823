import { runOverControlSocket } from '../../app/control-socket.js';
import { FolderInUse } from '../../infra/database/folder-lock.js';
import { Clock } from '../../infra/platform/clock.js';
import { BackupWriter } from '../../modules/backups/backup-writer.js';
import { dump } from '../../modules/backups/dump.js';
import { contentsOf } from '../../modules/backups/format.js';
import { loadSettings } from '../env-file.js';
import { requireDatabase, withDatabaseAsItIs } from '../run-task.js';
import { TerminalOutput } from '../terminal-output.js';
import { openDestination } from './destination.js';

/** It runs no migration, so a new release can save a database before upgrading it. */
export async function backup(file: string, force: boolean): Promise<void> {
  const [settings, clock, terminal] = [loadSettings(), new Clock(), new TerminalOutput()];
  requireDatabase(settings);
  const destination = openDestination(file, force, clock.date());
  const writer = new BackupWriter(destination.stream, (done, total) => terminal.progress(done, total));
  try {
    await withDatabaseAsItIs(settings, (database) => dump(database, writer));
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    await runOverControlSocket(settings.DATA_DIR, 'backup', {}, writer);
  } finally {
    terminal.finish();
  }
  const header = await writer.finish();
  destination.keep();
  console.error(`Saved ${contentsOf(header)} to ${destination.name}.`);
  console.error('Keep it secret: it holds the seeds of running games.');
}
