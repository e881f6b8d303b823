import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Database, TIMES_IN_UTC, type Transaction } from './database.js';
import { DatabaseUnreachable } from './failures.js';
import { PrismaClient } from './generated/client.js';

const POOL_SIZE = 10;
const SLOW_TIMEOUT_MS = 24 * 60 * 60 * 1000;

function timeLimits(timeoutMs: number, scope: 'SESSION' | 'LOCAL'): string {
  return `SET ${scope} statement_timeout = ${timeoutMs}; SET ${scope} idle_in_transaction_session_timeout = ${2 * timeoutMs}`;
}

/** A pooler makes up the process id that it greets a client with. */
async function isPooled(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== (client as { processID?: number }).processID;
}

/** Connections that no pooler shares, which alone may keep state in their sessions. */
const ownSessions = new WeakSet<pg.ClientBase>();

async function prepare(client: pg.ClientBase, timeoutMs: number): Promise<void> {
  // A connection that breaks fails its query; its error event must not end the process.
  client.on('error', () => undefined);
  // PgBouncer carries these two settings from session to session. Any other would be left to a stranger.
  await client.query(TIMES_IN_UTC);
  if (await isPooled(client)) return;
  await client.query(timeLimits(timeoutMs, 'SESSION'));
  ownSessions.add(client);
}

/** A PostgreSQL server, with time limits on both sides so that a frozen connection is given up. */
export class ServerDatabase extends Database {
  readonly embedded = false;
  readonly prisma: PrismaClient;
  private readonly pool: pg.Pool;
  private readonly statementNames = new Map<string, string>();

  constructor(
    url: string,
    private readonly timeoutMs: number,
  ) {
    super();
    this.pool = new pg.Pool({
      connectionString: url,
      application_name: 'makimono',
      max: POOL_SIZE,
      keepAlive: true,
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it
      onConnect: (client) => prepare(client, timeoutMs),
    });
    this.pool.on('error', () => undefined);
    this.prisma = new PrismaClient({ adapter: new PrismaPg(this.pool) });
  }

  get backlog(): number {
    return this.pool.waitingCount;
  }

  query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    return this.withClient(
      async (client) => (await client.query(text, parameters as unknown[])).rows as Row[],
    );
  }

  override frequentQuery<Row>(text: string, parameters: readonly unknown[]): Promise<Row[]> {
    const names = this.statementNames;
    if (!names.has(text)) names.set(text, `frequent_${names.size}`);
    return this.withClient(async (client) => {
      const name = ownSessions.has(client) ? names.get(text) : undefined;
      return (await client.query({ name, text, values: parameters as unknown[] })).rows as Row[];
    });
  }

  transaction<Output>(
    work: (transaction: Transaction) => Promise<Output>,
    { slow = false } = {},
  ): Promise<Output> {
    return this.withClient(async (client) => {
      const run = (text: string, values?: readonly unknown[]): Promise<pg.QueryResult> => {
        const query = {
          text,
          values: values as unknown[],
          query_timeout: slow ? SLOW_TIMEOUT_MS : this.timeoutMs,
        };
        return client.query(query);
      };
      await run(`BEGIN; ${timeLimits(slow ? 0 : this.timeoutMs, 'LOCAL')}`);
      const output = await work({
        query: async <Row>(text: string, values?: readonly unknown[]) =>
          (await run(text, values)).rows as Row[],
        script: async (text) => {
          await run(text);
        },
      });
      await run('COMMIT');
      return output;
    });
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.pool.end();
  }

  /** After any failure the connection is dropped, which also rolls back what it had begun. */
  private async withClient<Output>(work: (client: pg.PoolClient) => Promise<Output>): Promise<Output> {
    const client = await this.pool.connect().catch((cause: unknown) => {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new DatabaseUnreachable(message || code, { cause });
    });
    try {
      const output = await work(client);
      client.release();
      return output;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }
}
