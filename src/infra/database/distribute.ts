import { Injectable } from '@nestjs/common';
import { OperatorError } from '../platform/operator-error.js';
import { OperatorTasks, type TaskOutput } from '../platform/operator-tasks.js';
import { Database, type Sql } from './database.js';
import { databaseFacts } from './facts.js';
import { knownMigrations, tablesMadeBy } from './migrations.js';

const DEFAULT_PORT = 5432;

/** `games` comes first, since the others are placed beside it. */
const PER_GAME_TABLES = `
  SELECT table_name::text AS name,
    EXISTS (SELECT 1 FROM pg_dist_partition WHERE logicalrelid = table_name::regclass AND partmethod = 'h') AS spread
  FROM information_schema.columns
  WHERE table_schema = current_schema() AND column_name = 'game_id' AND table_name::text = ANY($1)
  ORDER BY table_name <> 'games', 1`;

interface PerGameTable {
  readonly name: string;
  readonly spread: boolean;
}

function parseWorker(text: string): { host: string; port: number } {
  const [, host, port = DEFAULT_PORT] = /^([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?$/i.exec(text) ?? [];
  if (!host) throw new OperatorError(`"${text}" is no worker's address. Give HOST or HOST:PORT.`);
  return { host: host.replace(/^\[|\]$/g, ''), port: Number(port) };
}

async function requireCitus(sql: Sql): Promise<void> {
  if ((await databaseFacts(sql)).hasCitus) return;
  throw new OperatorError(
    'This database has no Citus. Point DATABASE_URL at a coordinator, and run CREATE EXTENSION citus in that database on every node.',
  );
}

/** `makimono distribute`: spreads every table that has a `game_id` over a Citus cluster, by that column. */
@Injectable()
export class Distribute {
  constructor(
    private readonly database: Database,
    tasks: OperatorTasks,
  ) {
    tasks.register('distribute', ({ workers }, output) => this.run(workers?.split(',') ?? [], output));
  }

  private async run(workers: readonly string[], output: TaskOutput): Promise<number> {
    const nodes = workers.filter(Boolean).map(parseWorker);
    await requireCitus(this.database);
    for (const { host, port } of nodes) {
      await this.administer(`add the worker ${host}:${port}`, 'SELECT citus_add_node($1, $2)', [host, port]);
    }
    const active = await this.administer('list its workers', 'SELECT 1 FROM citus_get_active_worker_nodes()');
    if (active.length === 0) throw new OperatorError('The cluster has no workers. Name them with --worker.');

    const tables = await this.administer<PerGameTable>('list the tables', PER_GAME_TABLES, [
      tablesMadeBy(knownMigrations()),
    ]);
    for (const [index, table] of tables.entries()) {
      await this.distribute(table);
      await output.progress(index + 1, tables.length);
    }
    output.print(`${tables.length} tables are spread by game_id; the cluster has ${active.length} workers.`);
    return 0;
  }

  /** A table that is done is passed over, so the command can be run again after a failure or an upgrade. */
  private async distribute({ name: table, spread }: PerGameTable): Promise<void> {
    if (!spread) {
      const create = "SELECT create_distributed_table($1::regclass, 'game_id', colocate_with => $2)";
      await this.administer(`spread ${table}`, create, [table, table === 'games' ? 'none' : 'games']);
    }
    // Citus copies the rows, and leaves the old ones, the seeds among them, on the coordinator.
    const clear = 'SELECT truncate_local_data_after_distributing_table($1::regclass)';
    await this.administer(`clear the old rows of ${table}`, clear, [table]);
  }

  private async administer<Row>(purpose: string, text: string, parameters: unknown[] = []): Promise<Row[]> {
    try {
      return await this.database.maintenance((transaction) => transaction.query<Row>(text, parameters));
    } catch (error) {
      throw new OperatorError(`Citus could not ${purpose}: ${(error as Error).message}`);
    }
  }
}
