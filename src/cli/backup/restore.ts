import { createReadStream } from 'node:fs';
import { databaseLocation } from '../../infra/database/open-database.js';
import { BackupReader } from '../../modules/backups/backup-reader.js';
import { contentsOf, type Header, rowCount } from '../../modules/backups/format.js';
import { restore } from '../../modules/backups/restore.js';
import { requireKnown } from '../../modules/backups/tables.js';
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
  await withDatabaseAsItIs(settings, (database) =>
    restore(database, header, reader.batches(header), (done, total) => terminal.progress(done, total)),
  );
  terminal.print(
    `Restored ${contentsOf(header)}, as of ${header.createdAt} (${databaseLocation(settings)}).`,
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
