import { createReadStream } from 'node:fs';
import { databaseLocation } from '../../infra/database/open-database.js';
import { BackupReader } from '../../modules/backups/backup-reader.js';
import { contentsOf, type Header, rowCount } from '../../modules/backups/format.js';
import { restore } from '../../modules/backups/restore.js';
import { requireKnown } from '../../modules/backups/tables.js';
import { GameIndex } from '../../modules/games/game-index.js';
import { loadSettings } from '../env-file.js';
import { withDatabaseAsItIs } from '../run-task.js';
import { TerminalOutput } from '../terminal-output.js';

async function check(reader: BackupReader, header: Header, terminal: TerminalOutput): Promise<void> {
  let done = 0;
  for await (const { lines } of reader.batches(header)) {
    await terminal.progress((done += lines.length), rowCount(header));
  }
  terminal.print(`The backup is whole. It holds ${contentsOf(header)}, as of ${header.createdAt}.`);
}

async function fill(reader: BackupReader, header: Header, terminal: TerminalOutput): Promise<void> {
  const settings = loadSettings();
  const unended = await withDatabaseAsItIs(settings, async (database) => {
    await restore(database, header, reader.batches(header), (done, total) => terminal.progress(done, total));
    return (await new GameIndex(database).unendedGameIds()).length;
  });
  terminal.print(
    `Restored ${contentsOf(header)}, as of ${header.createdAt} (${databaseLocation(settings)}).`,
  );
  if (unended === 0) return;
  console.error(
    [
      `Warning: ${unended} of these games had not ended. If the server went on after the backup and one of them ended,`,
      'its seed is public, and whoever has its record knows every hand and draw. To cancel them all, run:',
      `  makimono game cancel-all --before ${header.createdAt}`,
    ].join('\n'),
  );
}

export async function restoreFile(file: string, checkOnly: boolean): Promise<void> {
  const source = file === '-' ? process.stdin : createReadStream(file);
  const [reader, terminal] = [new BackupReader(source), new TerminalOutput()];
  try {
    const header = await reader.header();
    requireKnown(header.migrations, 'The backup');
    await (checkOnly ? check : fill)(reader, header, terminal);
  } finally {
    terminal.finish();
    source.destroy();
  }
}
