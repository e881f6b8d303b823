import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Sql, Transaction } from '../../infra/database/database.js';
import { isDatabaseAway } from '../../infra/database/failures.js';
import { migrate } from '../../infra/database/migrations.js';
import { describeError } from '../../infra/platform/log.js';
import { OperatorError } from '../../infra/platform/operator-error.js';
import type { TaskOutput } from '../../infra/platform/operator-tasks.js';
import type { Batch } from './backup-reader.js';
import { type Header, rowCount } from './format.js';
import { quoted, schemaOf, type Table, tablesOf } from './tables.js';

/** A server beats once a second. */
const HEARTBEAT_WATCH_MS = 3000;

async function requireUnused(sql: Sql, tables: readonly Table[], embedded: boolean): Promise<void> {
  for (const { name } of tables.filter((table) => ['players', 'events'].includes(table.name))) {
    if ((await sql.query(`SELECT 1 FROM ${name} LIMIT 1`)).length === 0) continue;
    throw new OperatorError('The database has players or games. Restore into a new one.');
  }
  if (embedded || tables.length === 0) return;
  // The row's version tells of a server without comparing the clocks of two machines.
  const beat = async (): Promise<string | undefined> =>
    (await sql.query<{ version: string }>('SELECT xmin::text AS version FROM heartbeat'))[0]?.version;
  const before = await beat();
  if (before !== undefined) await sleep(HEARTBEAT_WATCH_MS);
  if ((await beat()) !== before) throw new OperatorError('A server is using the database. Stop it first.');
}

/** Leaves empty tables of the backup's schema. Those that are there stay if they can, and so stay distributed. */
async function makeRoom(transaction: Transaction, wanted: string[], embedded: boolean): Promise<Table[]> {
  // With nothing to apply, this takes the lock that keeps a server from starting meanwhile.
  await migrate(transaction, []);
  const applied = await schemaOf(transaction);
  const tables = await tablesOf(transaction, applied);
  await requireUnused(transaction, tables, embedded);
  const names = tables.map(({ name }) => quoted(name)).join(', ');
  if (applied.some((name) => !wanted.includes(name))) {
    await transaction.script(`DROP TABLE ${names}; DELETE FROM _prisma_migrations`);
  } else if (tables.length > 0) {
    await transaction.script(`TRUNCATE ${names}`);
  }
  await migrate(transaction, wanted);
  return tablesOf(transaction, wanted);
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
  const work = async (transaction: Transaction): Promise<void> => {
    const tables = await makeRoom(transaction, header.migrations, database.embedded);
    let done = 0;
    for (let batch = await batches.next(); !batch.done; batch = await batches.next()) {
      await insert(transaction, tables, batch.value);
      await report((done += batch.value.lines.length), rowCount(header));
    }
    await migrate(transaction);
  };
  try {
    await database.transaction(work, { slow: true });
  } catch (error) {
    if (error instanceof OperatorError || isDatabaseAway(error)) throw error;
    // Damage can upset the database before it shows as such, and is then the cause to name.
    while (!(await batches.next()).done);
    throw new OperatorError(`The database did not take the backup: ${describeError(error).message}.`);
  }
}
