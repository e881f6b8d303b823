import pg from 'pg';
import { DatabaseUnreachable, isConnectionLost } from './failures.js';

/** A connection that knows when it can no longer be trusted. */
export class Connection extends pg.Client {
  /** No pooler shares its session, which can therefore keep settings and prepared statements. */
  ownsSession = false;
  /** Hears of each statement that fails. */
  onFailure: ((error: unknown) => void) | undefined;
  private lostTo: Error | undefined;

  /** True if the next user can have it: it works, and no transaction is left open. */
  get isAtRest(): boolean {
    return !this.lostTo && this.getTransactionStatus() === 'I';
  }

  /** Once lost, it fails at once, so that a rollback does not wait out a frozen connection again. */
  async send(query: pg.QueryConfig & { query_timeout?: number }): Promise<pg.QueryResult> {
    if (this.lostTo) throw this.lostTo;
    try {
      return await super.query(query);
    } catch (error) {
      if (isConnectionLost(error)) this.lostTo = error as Error;
      this.onFailure?.(error);
      throw error;
    }
  }

  /** Prisma's adapter calls this, always with an object and for a promise. */
  override query(query: unknown): never {
    return this.send(query as pg.QueryConfig) as never;
  }
}

export type PooledConnection = Connection & pg.PoolClient;

/**
 * The stock pool drops a connection after any failed statement, and Prisma hands one back even after a
 * failed rollback. This one keeps exactly those that are at rest.
 */
export class ConnectionPool extends pg.Pool {
  private trusted = new WeakSet<pg.ClientBase>();

  constructor(config: pg.PoolConfig) {
    super({ ...config, Client: Connection });
    // A connection that breaks fails its query; its error event must not end the process.
    this.on('error', () => undefined);
    this.on('connect', (connection) => this.trusted.add(connection));
  }

  /** No connection that is open now is used again. One to a former primary would stay read-only for good. */
  renew(): void {
    this.trusted = new WeakSet();
  }

  override async connect(): Promise<PooledConnection> {
    const connection = await super.connect().catch((cause: unknown) => {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new DatabaseUnreachable(message || code, { cause });
    });
    if (!(connection instanceof Connection && this.trusted.has(connection))) {
      connection.release(true);
      return this.connect();
    }
    const release = connection.release.bind(connection);
    connection.release = () => release(!connection.isAtRest);
    return connection;
  }

  async use<Output>(work: (connection: Connection) => Promise<Output>): Promise<Output> {
    const connection = await this.connect();
    try {
      return await work(connection);
    } finally {
      connection.release();
    }
  }

  /** Prisma's adapter calls this, always with an object and for a promise. */
  override query(query: unknown): never {
    return this.use((connection) => connection.send(query as pg.QueryConfig)) as never;
  }
}
