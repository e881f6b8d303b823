import pg from 'pg';
import { OperatorError } from '../../platform/operator-error.js';
import { DatabaseUnreachable } from '../failures.js';
import { Connection } from './connection.js';
import { dial } from './dial.js';
import type { ConnectionConfig, Target } from './target.js';

export type PooledConnection = Connection & pg.PoolClient;

/**
 * The stock pool drops a connection after any failed statement, and Prisma hands one back even after a
 * failed rollback. This one keeps exactly those that are at rest.
 */
export class ConnectionPool extends pg.Pool {
  private trusted = new WeakSet<pg.ClientBase>();
  private hasRoute = false;
  private search: Promise<void> | undefined;

  constructor(
    private readonly target: Target,
    private readonly defaults: ConnectionConfig,
  ) {
    super({ ...defaults, ...target.config, Client: Connection });
    // A connection that breaks fails its query; its error event must not end the process.
    this.on('error', () => undefined);
    this.on('connect', (connection) => this.trusted.add(connection));
  }

  /** No connection that is open now is used again. One to a former primary would stay read-only for good. */
  async renew(): Promise<void> {
    await this.reroute();
    this.trusted = new WeakSet();
  }

  override async connect(): Promise<PooledConnection> {
    if (!this.hasRoute) await this.findRoute();
    const connection = await super.connect().catch((cause: unknown) => {
      if (cause instanceof OperatorError) throw cause;
      void this.reroute();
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

  /** If no route works, the old one stays: its server may still serve reads, or come back. */
  private async reroute(): Promise<void> {
    if (this.target.routes.length > 1 && !this.ending) await this.findRoute().catch(() => undefined);
  }

  private findRoute(): Promise<void> {
    return (this.search ??= dial(this.target, this.defaults)
      .then(({ connection, route }) => {
        void connection.end().catch(() => undefined);
        Object.assign(this.options, route);
        this.hasRoute = true;
      })
      .finally(() => (this.search = undefined)));
  }
}
