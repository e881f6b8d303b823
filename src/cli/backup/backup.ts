import { BackupWriter } from '../../backups/backup-writer.js';
import { dump } from '../../backups/dump.js';
import { contentsOf } from '../../backups/format.js';
import { runOverControlSocket } from '../../operator/control-socket.js';
import { Clock } from '../../platform/clock.js';
import { FolderInUse } from '../../store/folder-lock.js';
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
    await withDatabaseAsItIs(settings, (database) => dump(database, clock, writer));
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
