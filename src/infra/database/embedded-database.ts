import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { OperatorError } from '../platform/operator-error.js';
import { Database, type SqlTransaction, TIMES_IN_UTC } from './database.js';
import { lockFolder } from './folder-lock.js';
import { PrismaClient } from './generated/client.js';
import { HonestPrismaPGlite } from './pglite-adapter.js';

/** The cluster is made under another name first, so that an interrupted start leaves no half of one. */
async function createCluster(path: string): Promise<void> {
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, path);
}

async function rowsOf<Row>(
  session: Pick<PGlite, 'query'>,
  text: string,
  parameters: readonly unknown[],
): Promise<Row[]> {
  return (await session.query<Row>(text, parameters as unknown[])).rows;
}

/** Postgres inside this process, in a folder that no second process can open. */
export class EmbeddedDatabase extends Database {
  readonly embedded = true;
  /** It works on the thread that reads requests, so they wait outside. */
  readonly backlog = 0;
  readonly prisma: PrismaClient;

  private constructor(
    private readonly pglite: PGlite,
    private readonly unlock: () => void,
  ) {
    super();
    this.prisma = new PrismaClient({ adapter: new HonestPrismaPGlite(pglite) });
  }

  static async open(folder: string): Promise<EmbeddedDatabase> {
    const unlock = lockFolder(folder);
    const path = join(folder, 'postgres');
    try {
      if (!existsSync(path)) await createCluster(path);
      const pglite = await PGlite.create(path);
      await pglite.exec(TIMES_IN_UTC);
      return new EmbeddedDatabase(pglite, unlock);
    } catch (error) {
      unlock();
      throw new OperatorError(`The embedded database in ${path} does not open: ${(error as Error).message}`);
    }
  }

  query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    return rowsOf(this.pglite, text, parameters);
  }

  /** With one connection, every transaction is a snapshot. */
  maintenance<Output>(work: (transaction: SqlTransaction) => Promise<Output>): Promise<Output> {
    return this.pglite.transaction((transaction) =>
      work({
        query: (text, parameters = []) => rowsOf(transaction, text, parameters),
        script: async (text) => {
          await transaction.exec(text);
        },
      }),
    );
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
    await this.pglite.close();
    this.unlock();
  }
}
