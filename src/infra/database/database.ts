import type { PrismaClient } from './generated/client.js';

/** Prisma's adapters write times without a zone and drop the zone of those they read, so a session must be in UTC. */
export const TIMES_IN_UTC = `SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'`;

/** Plain SQL, for what Prisma's typed client cannot say in one statement. */
export interface Sql {
  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

export interface Transaction extends Sql {
  /** Runs several statements that take no parameters. */
  script(text: string): Promise<void>;
}

/** Postgres, embedded or on a server. */
export abstract class Database implements Sql {
  abstract readonly embedded: boolean;
  abstract readonly prisma: PrismaClient;
  /** How many statements wait for a connection. */
  abstract readonly backlog: number;

  /** One statement, committed when it resolves. */
  abstract query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;

  /** `query` for one of a few statements that run all the time, and are worth keeping prepared. */
  frequentQuery<Row>(text: string, parameters: readonly unknown[]): Promise<Row[]> {
    return this.query(text, parameters);
  }

  /**
   * Commits if `work` resolves. Use only the `Transaction` inside: the embedded database has one
   * connection, and anything else would wait for ever. `slow` lifts the time limits.
   */
  abstract transaction<Output>(
    work: (transaction: Transaction) => Promise<Output>,
    options?: { slow?: boolean },
  ): Promise<Output>;

  abstract close(): Promise<void>;
}
