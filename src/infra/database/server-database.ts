import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { DAY_MS } from '../../domain/time.js';
import { Connection, ConnectionPool } from './connection-pool.js';
import {
  Database,
  type QueryOptions,
  type SqlTransaction,
  type Tables,
  TIMES_IN_UTC,
  type TransactionOptions,
} from './database.js';
import { databaseFacts } from './facts.js';
import { isDatabaseAway, writeRefusal, WritesRefused } from './failures.js';
import { PrismaClient } from './generated/client.js';

const POOL_SIZE = 10;

/** A heartbeat rewrites its row in place, which works on a full disk too. This needs 4 MB, and gives them back. */
const TRY_ROOM = `CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT repeat('x', 1000) FROM generate_series(1, 4000)`;

function timeLimits(timeoutMs: number, scope: 'SESSION' | 'LOCAL'): string {
  return `SET ${scope} statement_timeout = ${timeoutMs}; SET ${scope} idle_in_transaction_session_timeout = ${2 * timeoutMs}`;
}

/** A PostgreSQL server, with time limits on both sides so that a frozen connection is given up. */
export class ServerDatabase extends Database {
  readonly embedded = false;
  readonly prisma: PrismaClient;
  private readonly pool: ConnectionPool;
  private readonly statementNames = new Map<string, string>();
  private behindPooler = false;

  constructor(
    url: string,
    private readonly timeoutMs: number,
  ) {
    super();
    this.pool = new ConnectionPool({
      connectionString: url,
      application_name: 'makimono',
      max: POOL_SIZE,
      keepAlive: true,
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
      onConnect: (connection) => (connection instanceof Connection ? this.prepare(connection) : undefined),
    });
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.pool) });
  }

  get backlog(): number {
    return this.pool.waitingCount;
  }

  query<Row>(
    text: string,
    parameters: readonly unknown[] = [],
    { frequent }: QueryOptions = {},
  ): Promise<Row[]> {
    return this.pool.use(async (connection) => {
      const name = frequent && connection.ownsSession ? this.nameOf(text) : undefined;
      return (await connection.send({ name, text, values: parameters as unknown[] })).rows as Row[];
    });
  }

  override transaction<Output>(
    work: (tables: Tables) => Promise<Output>,
    options?: TransactionOptions,
  ): Promise<Output> {
    return super.transaction(async (tables) => {
      if (this.behindPooler) await tables.$executeRawUnsafe(timeLimits(this.timeoutMs, 'LOCAL'));
      return work(tables);
    }, options);
  }

  /** If `work` fails, the pool drops the connection with its open transaction, and with any cursors. */
  maintenance<Output>(
    work: (transaction: SqlTransaction) => Promise<Output>,
    { snapshot = false } = {},
  ): Promise<Output> {
    return this.pool.use(async (connection) => {
      const send = (text: string, values?: readonly unknown[]): Promise<pg.QueryResult> =>
        connection.send({ text, values: values as unknown[], query_timeout: DAY_MS });
      const isolation = snapshot ? 'REPEATABLE READ' : 'READ COMMITTED';
      await send(`BEGIN ISOLATION LEVEL ${isolation}; ${timeLimits(0, 'LOCAL')}`);
      const output = await work({
        query: async <Row>(text: string, values?: readonly unknown[]) =>
          (await send(text, values)).rows as Row[],
        script: async (text) => {
          await send(text);
        },
      });
      await send('COMMIT');
      return output;
    });
  }

  async retryWrites(): Promise<void> {
    this.pool.renew();
    if (this.writeBlock === 'disk-full') {
      await this.query(TRY_ROOM).catch((error: unknown) => {
        const refusal = writeRefusal(error);
        // A role that may make no temporary table learns of room from its next write.
        if (refusal || isDatabaseAway(error)) throw refusal ?? error;
      });
    } else if ((await databaseFacts(this)).isReadOnly) {
      throw new WritesRefused('read-only');
    }
    this.writeBlock = null;
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.pool.end();
  }

  private nameOf(statement: string): string {
    const name = this.statementNames.get(statement) ?? `frequent_${this.statementNames.size}`;
    this.statementNames.set(statement, name);
    return name;
  }

  private async prepare(connection: Connection): Promise<void> {
    connection.on('error', () => undefined);
    connection.onFailure = (error) => (this.writeBlock = writeRefusal(error)?.block ?? this.writeBlock);
    // PgBouncer carries these two settings from session to session. Any other would be left to a stranger.
    await connection.send({ text: TIMES_IN_UTC });
    // A pooler makes up the process id that it greets a client with.
    const { rows } = await connection.send({ text: 'SELECT pg_backend_pid() AS pid' });
    connection.ownsSession =
      (rows as { pid: number }[])[0]?.pid === (connection as { processID?: number }).processID;
    if (connection.ownsSession) await connection.send({ text: timeLimits(this.timeoutMs, 'SESSION') });
    else this.behindPooler = true;
  }
}
