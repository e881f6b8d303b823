import { DAY_MS } from '../../domain/time.js';
import type { WriteBlock } from './failures.js';
import type { Prisma, PrismaClient } from './generated/client.js';

/** Prisma's adapters write times without a zone and drop the zone of those they read, so a session must be in UTC. */
export const TIMES_IN_UTC = `SET TIME ZONE 'UTC'; SET DateStyle = 'ISO'`;

/** The database limits each statement and each pause in a transaction, so Prisma's own timers stay out of the way. */
const NO_PRISMA_TIMEOUTS = { maxWait: DAY_MS, timeout: DAY_MS };

/** Prisma's models, of the whole database or inside one transaction. */
export type Tables = Prisma.TransactionClient;

/** Plain SQL, for what Prisma cannot say in one statement. */
export interface Sql {
  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

export interface SqlTransaction extends Sql {
  /** Runs several statements that take no parameters. */
  script(text: string): Promise<void>;
}

export interface QueryOptions {
  /** One of a few statements that run all the time, and are worth keeping prepared. */
  readonly frequent?: boolean;
}

export interface TransactionOptions {
  /** All its statements see the database as the first one did. */
  readonly snapshot?: boolean;
}

/** Postgres, embedded or on a server. */
export abstract class Database implements Sql {
  abstract readonly embedded: boolean;
  abstract readonly prisma: PrismaClient;
  /** How many statements wait for a connection. */
  abstract readonly backlog: number;

  /** Set when a write is turned down, and cleared by `retryWrites`. */
  writeBlock: WriteBlock | null = null;

  /** One statement, committed when it resolves. */
  abstract query<Row>(text: string, parameters?: readonly unknown[], options?: QueryOptions): Promise<Row[]>;

  /**
   * Commits if `work` resolves. Inside it, use only the `Tables` given: the embedded database has one
   * connection, and anything else would wait for ever.
   */
  transaction<Output>(
    work: (tables: Tables) => Promise<Output>,
    { snapshot }: TransactionOptions = {},
  ): Promise<Output> {
    const isolationLevel = snapshot && !this.embedded ? 'RepeatableRead' : undefined;
    return this.prisma.$transaction(work, { ...NO_PRISMA_TIMEOUTS, isolationLevel });
  }

  /**
   * A transaction of plain SQL with no time limit, for migrations and backups, which work on whatever
   * tables they find.
   */
  abstract maintenance<Output>(
    work: (transaction: SqlTransaction) => Promise<Output>,
    options?: TransactionOptions,
  ): Promise<Output>;

  /** Throws `WritesRefused` unless there is room to write again. It is for after a `writeBlock`. */
  abstract retryWrites(): Promise<void>;

  abstract close(): Promise<void>;
}
