import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../../../domain/time.js';
import { OperatorError } from '../../platform/operator-error.js';
import { Database, type SqlTransaction } from '../database.js';
import { DatabaseUnreachable, writeRefusal, WritesRefused } from '../failures.js';
import { lockFolder } from '../folder-lock.js';
import { PrismaClient } from '../generated/client.js';
import { DatabaseThread } from './database-thread.js';
import { prismaAdapter, type Session, using } from './prisma-adapter.js';
import { hasRoom } from './room.js';

const CLOSE_MS = 8 * SECOND_MS;

/** Postgres in a thread of this process, in a folder that no second process can open. */
export class EmbeddedDatabase extends Database {
  readonly embedded = true;
  readonly prisma = new PrismaClient({ adapter: prismaAdapter(() => this.session()) });
  backlog = 0;
  private readonly path: string;
  private thread: DatabaseThread;
  private lastInLine: Promise<void> = Promise.resolve();
  private isClosed = false;

  private constructor(
    private readonly folder: string,
    private readonly unlock: () => void,
  ) {
    super();
    this.path = join(folder, 'postgres');
    this.thread = new DatabaseThread(this.path);
  }

  static async open(folder: string): Promise<EmbeddedDatabase> {
    const unlock = lockFolder(folder);
    const path = join(folder, 'postgres');
    if (!existsSync(path) && !hasRoom(folder)) {
      unlock();
      throw new OperatorError(`The disk of ${folder} is full. Make room, or set another DATA_DIR.`);
    }
    const database = new EmbeddedDatabase(folder, unlock);
    await database.thread.call('script', '').catch(async (error: unknown) => {
      await database.close();
      throw new OperatorError(`The embedded database in ${path} does not open: ${(error as Error).message}`);
    });
    return database;
  }

  query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    return using(this.session(), ({ call }) => call('rows', text, parameters) as Promise<Row[]>);
  }

  /** With one connection, every transaction is a snapshot. */
  maintenance<Output>(work: (transaction: SqlTransaction) => Promise<Output>): Promise<Output> {
    return using(this.session(), async ({ call }) => {
      await call('script', 'BEGIN');
      try {
        const output = await work({
          query: <Row>(text: string, parameters: readonly unknown[] = []) =>
            call('rows', text, parameters) as Promise<Row[]>,
          script: (text) => call('script', text),
        });
        await call('script', 'COMMIT');
        return output;
      } catch (error) {
        // A thread that has ended has nothing to roll back.
        await call('script', 'ROLLBACK').catch(() => undefined);
        throw error;
      }
    });
  }

  retryWrites(): Promise<void> {
    if (!hasRoom(this.folder)) return Promise.reject(new WritesRefused('disk-full'));
    this.writeBlock = null;
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    // A clean close writes a checkpoint. Without room or time for it, the next start recovers as after a crash.
    if (this.thread.isAlive && hasRoom(this.folder)) {
      const closing = using(this.session(), ({ call }) => call('close')).catch(() => undefined);
      await Promise.race([closing, sleep(CLOSE_MS, undefined, { ref: false })]);
    }
    this.isClosed = true;
    await this.thread.end('it is closed');
    this.unlock();
  }

  /** Waits for the one connection. A thread that had to be ended is replaced once there is room. */
  private async session(): Promise<Session> {
    const ahead = this.lastInLine;
    let release = (): void => undefined;
    this.lastInLine = new Promise((resolve) => (release = resolve));
    this.backlog++;
    await ahead;
    this.backlog--;
    if (!this.thread.isAlive && !this.isClosed && hasRoom(this.folder))
      this.thread = new DatabaseThread(this.path);
    const { thread } = this;
    let last: Promise<unknown> = Promise.resolve();
    // Prisma may send a transaction's statements side by side, and the thread takes one at a time.
    const call: Session['call'] = (name, ...args) => {
      const answer = last
        .then(() => thread.call(name, ...args))
        .catch((error: unknown) => this.rethrow(error));
      last = answer.catch(() => undefined);
      return answer;
    };
    return { call, release };
  }

  /** This database is read-only for one reason alone. */
  private rethrow(error: unknown): never {
    const isFull = writeRefusal(error) ?? (error instanceof DatabaseUnreachable && !hasRoom(this.folder));
    if (!isFull) throw error;
    this.writeBlock = 'disk-full';
    throw new WritesRefused('disk-full', { cause: error });
  }
}
