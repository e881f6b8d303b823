import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Sql, SqlTransaction } from '../../infra/database/database.js';
import { isDatabaseAway } from '../../infra/database/failures.js';
import { migrate, readLedger } from '../../infra/database/migrations.js';
import { describeError } from '../../infra/platform/log.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import type { TaskOutput } from '../../infra/platform/operator-tasks.js';
import type { Batch } from './backup-reader.js';
import { type Header, rowCount } from './format.js';
import { quoted, schemaOf, type Table, tablesOf } from './tables.js';

/** A server beats once a second. */
const HEARTBEAT_WATCH_MS = 3000;

/**
 * A serving instance rewrites the heartbeat's row every second. Watching the row's version (`xmin`)
 * shows that, with no need to compare the clocks of two machines.
 */
const SIGNS_OF_USE = `SELECT EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM events) AS filled,
  (SELECT xmin::text FROM heartbeat) AS beat`;

async function requireUnused(sql: Sql, embedded: boolean): Promise<void> {
  const look = async (): Promise<{ filled: boolean; beat: string | null } | undefined> =>
    (await sql.query<{ filled: boolean; beat: string | null }>(SIGNS_OF_USE))[0];
  const before = await look();
  if (before?.filled) throw new OperatorError('The database has players or games. Restore into a new one.');
  if (embedded) return;
  if (before?.beat) await sleep(HEARTBEAT_WATCH_MS);
  if ((await look())?.beat !== before?.beat)
    throw new OperatorError('A server is using the database. Stop it first.');
}

function listOf(tables: readonly Table[]): string {
  return tables.map(({ name }) => quoted(name)).join(', ');
}

/** Leaves empty tables of the backup's schema. Those that are there stay if they can, and so stay distributed. */
async function makeRoom(transaction: SqlTransaction, wanted: string[], embedded: boolean): Promise<Table[]> {
  // With nothing to apply, this takes the lock that keeps a server from starting meanwhile.
  await migrate(transaction, []);
  const applied = await schemaOf(transaction);
  const found = await tablesOf(transaction, applied);
  if (found.length > 0) await requireUnused(transaction, embedded);
  if (applied.some((name) => !wanted.includes(name))) {
    const ledger = await readLedger(transaction);
    await transaction.script(`DROP TABLE ${listOf(found)}; DELETE FROM ${ledger.table}`);
  }
  await migrate(transaction, wanted);
  const tables = await tablesOf(transaction, wanted);
  // A migration may have put rows in a new table, and the backup has its own.
  await transaction.script(`TRUNCATE ${listOf(tables)}`);
  return tables;
}

async function insert(sql: Sql, tables: readonly Table[], { table, lines }: Batch): Promise<void> {
  const known = tables.find(({ name }) => name === table.name);
  const values = table.columns.map((column, index) => {
    const type = known?.columns.find(({ name }) => name === column)?.type;
    if (!type) throw new Error(`its migrations make no column ${quoted(table.name)}.${quoted(column)}`);
    return `(saved ->> ${index})::${type}`;
  });
  await sql.query(
    `INSERT INTO ${quoted(table.name)} (${table.columns.map(quoted).join(', ')})
     SELECT ${values.join(', ')} FROM jsonb_array_elements($1::text::jsonb) AS saved`,
    [`[${lines.join(',')}]`],
  );
}

/**
 * Makes the schema that the backup was taken in, fills it, and then runs the later migrations, as
 * an upgrade would have. It is one transaction, so any failure leaves the database as it was.
 */
export async function restore(
  database: Database,
  header: Header,
  batches: AsyncGenerator<Batch>,
  report: TaskOutput['progress'],
): Promise<void> {
  const work = async (transaction: SqlTransaction): Promise<void> => {
    const tables = await makeRoom(transaction, header.migrations, database.embedded);
    let done = 0;
    for (let batch = await batches.next(); !batch.done; batch = await batches.next()) {
      await insert(transaction, tables, batch.value);
      await report((done += batch.value.lines.length), rowCount(header));
    }
    await migrate(transaction);
  };
  try {
    await database.maintenance(work);
  } catch (error) {
    if (error instanceof OperatorError || isDatabaseAway(error)) throw error;
    // Damage can upset the database before it shows as such, and is then the cause to name.
    while (!(await batches.next()).done);
    throw new OperatorError(`The database did not take the backup: ${describeError(error).message}.`);
  }
}
