import type { Database, Sql, SqlTransaction } from '../../infra/database/database.js';
import { databaseFacts } from '../../infra/database/facts.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import type { SavedTable } from './format.js';
import { allRows, eventsSoFar, type Hold, type TableRows } from './table-rows.js';
import { quoted, schemaOf, tablesOf } from './tables.js';

type OpenTable = SavedTable & TableRows;

/** Every row of the database as it was at one moment, whatever has been written since. */
export class Snapshot {
  constructor(
    readonly takenAt: Date,
    readonly migrations: string[],
    readonly tables: readonly OpenTable[],
    private readonly sql: Sql,
  ) {}

  /** The rows of each table in turn, as lines of the backup. */
  async *pages(): AsyncGenerator<string[]> {
    for (const table of this.tables) {
      let read = 0;
      for await (const page of table.pages(this.sql)) {
        read += page.length;
        yield page;
      }
      if (read !== table.rows) throw new OperatorError(`The table ${table.name} changed under the backup.`);
    }
  }
}

async function openCursors(transaction: SqlTransaction, reader: Sql, hold: Hold): Promise<Snapshot> {
  const migrations = await schemaOf(transaction);
  if (migrations.length === 0) throw new OperatorError('The database is empty: there is nothing to back up.');
  const tables: OpenTable[] = [];
  for (const table of await tablesOf(transaction, migrations)) {
    const { name, columns } = table;
    const [count] = await transaction.query<{ n: string }>(`SELECT count(*)::text AS n FROM ${quoted(name)}`);
    const open = name === 'events' && hold === 'WITH HOLD' ? eventsSoFar : allRows;
    const saved = { name, columns: columns.map((column) => column.name), rows: Number(count?.n) };
    tables.push({ ...saved, ...(await open(transaction, table, hold)) });
  }
  return new Snapshot((await databaseFacts(transaction)).time, migrations, tables, reader);
}

/**
 * The embedded database has one connection, and players wait while a transaction holds it. So the
 * transaction only opens cursors that outlive it, and these are read a page at a time between moves.
 */
async function fromEmbedded(database: Database, use: (snapshot: Snapshot) => Promise<void>): Promise<void> {
  const snapshot = await database.maintenance((transaction) =>
    openCursors(transaction, database, 'WITH HOLD'),
  );
  try {
    await use(snapshot);
  } finally {
    for (const { cursor } of snapshot.tables) await database.query(`CLOSE ${cursor}`);
  }
}

/**
 * Citus takes a snapshot for each connection to a worker. So the transaction is kept to one for each,
 * and moves wait for the moment that it takes to open them all.
 */
async function alignWorkers(database: Database, transaction: SqlTransaction): Promise<void> {
  await database.maintenance(async (pause) => {
    await pause.script('LOCK TABLE events IN SHARE MODE');
    await transaction.script(
      `SET LOCAL citus.multi_shard_modify_mode = 'sequential'; SELECT 1 FROM events LIMIT 1`,
    );
  });
}

export async function withSnapshot(
  database: Database,
  use: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  if (database.embedded) return fromEmbedded(database, use);
  const isSpread = (await databaseFacts(database)).hasCitus && (await schemaOf(database)).length > 0;
  await database.maintenance(
    async (transaction) => {
      if (isSpread) await alignWorkers(database, transaction);
      await use(await openCursors(transaction, transaction, 'WITHOUT HOLD'));
    },
    { snapshot: true },
  );
}
