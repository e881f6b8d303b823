import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { DAY_MS } from '../../../domain/time.js';
import {
  Database,
  type QueryOptions,
  type SqlTransaction,
  type Tables,
  type TransactionOptions,
} from '../database.js';
import { databaseFacts } from '../facts.js';
import { isDatabaseAway, writeRefusal, WritesRefused } from '../failures.js';
import { PrismaClient } from '../generated/client.js';
import { ConnectionPool } from './connection-pool.js';
import { Connection } from './connection.js';
import { setUpSession, timeLimits } from './session.js';
import type { Target } from './target.js';

const POOL_SIZE = 10;

/** A heartbeat rewrites its row in place, which works on a full disk too. This needs 4 MB, and gives them back. */
const TRY_ROOM = `CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT repeat('x', 1000) FROM generate_series(1, 4000)`;

/** A PostgreSQL server, with time limits on both sides so that a frozen connection is given up. */
export class ServerDatabase extends Database {
  readonly embedded = false;
  readonly prisma: PrismaClient;
  private readonly pool: ConnectionPool;
  private readonly statementNames = new Map<string, string>();
  /** Prisma names the schema in its statements. It reads this at its first, when a connection has filled it in. */
  private readonly adapterOptions: { schema?: string } = {};
  private behindPooler = false;

  constructor(
    private readonly target: Target,
    private readonly timeoutMs: number,
  ) {
    super();
    this.pool = new ConnectionPool(target, {
      application_name: 'makimono',
      max: POOL_SIZE,
      keepAlive: true,
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
      onConnect: (connection) => (connection instanceof Connection ? this.prepare(connection) : undefined),
    });
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.pool, this.adapterOptions) });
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
    await this.pool.renew();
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
    connection.onFailure = (error) => (this.writeBlock = writeRefusal(error)?.block ?? this.writeBlock);
    this.adapterOptions.schema = await setUpSession(connection, this.timeoutMs, this.target.schema);
    this.behindPooler ||= !connection.ownsSession;
  }
}
