import type { TaskOutput } from '../operator/operator-tasks.js';
import type { Clock } from '../platform/clock.js';
import { VERSION } from '../platform/package-root.js';
import type { Database } from '../store/database.js';
import { BACKUP_FORMAT, BACKUP_VERSION, type Header, rowCount } from './format.js';
import { withSnapshot } from './snapshot.js';

/** Prints a backup's header and rows. The command that hears them packs them, which spares a server that work. */
export async function dump(database: Database, clock: Clock, output: TaskOutput): Promise<number> {
  await withSnapshot(database, async (snapshot) => {
    const header: Header = {
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      release: VERSION,
      createdAt: clock.date().toISOString(),
      migrations: snapshot.migrations,
      tables: snapshot.tables.map(({ name, columns, rows }) => ({ name, columns, rows })),
    };
    output.print(JSON.stringify(header));
    let done = 0;
    for await (const lines of snapshot.pages()) {
      output.print(lines.join('\n'));
      await output.progress((done += lines.length), rowCount(header));
    }
  });
  return 0;
}
