import type { Database } from '../../infra/database/database.js';
import type { TaskOutput } from '../../infra/platform/operator-tasks.js';
import { VERSION } from '../../infra/platform/package-root.js';
import { BACKUP_FORMAT, BACKUP_VERSION, type Header, rowCount } from './format.js';
import { withSnapshot } from './snapshot.js';

/** Prints a backup's header and rows. The command that hears them packs them, which spares a server that work. */
export async function dump(database: Database, output: TaskOutput): Promise<number> {
  await withSnapshot(database, async (snapshot) => {
    const header: Header = {
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      release: VERSION,
      createdAt: snapshot.takenAt.toISOString(),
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
