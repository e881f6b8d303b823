import type { PrismaPGlite } from 'pglite-prisma-adapter';
import type { PrismaAdapter } from './calls.js';
import type { DatabaseThread } from './database-thread.js';

/** The one connection, held until `release`. */
export interface Session {
  readonly call: DatabaseThread['call'];
  release(): void;
}

export async function using<Output>(
  session: Promise<Session>,
  work: (held: Session) => Promise<Output>,
): Promise<Output> {
  const held = await session;
  try {
    return await work(held);
  } finally {
    held.release();
  }
}

const KIND = { provider: 'postgres', adapterName: 'makimono-embedded' } as const;

async function begin(session: Session): ReturnType<PrismaAdapter['startTransaction']> {
  const end = (statement: string) => (): Promise<void> =>
    using(Promise.resolve(session), () => session.call('script', statement));
  await session.call('script', 'BEGIN').catch((error: unknown) => {
    session.release();
    throw error;
  });
  return {
    ...KIND,
    // Prisma then leaves COMMIT and ROLLBACK to the two methods below, and reports their failure.
    options: { usePhantomQuery: true },
    queryRaw: (query) => session.call('prismaQuery', query),
    executeRaw: (query) => session.call('prismaExecute', query),
    commit: end('COMMIT'),
    rollback: end('ROLLBACK'),
  };
}

/**
 * Prisma's way into the database's thread. There the library's adapter converts the values. Its
 * transactions are not used, because they report a failed COMMIT as a success.
 */
export function prismaAdapter(
  session: () => Promise<Session>,
): Pick<PrismaPGlite, 'provider' | 'connect'> & { adapterName: string } {
  const adapter: PrismaAdapter = {
    ...KIND,
    queryRaw: (query) => using(session(), ({ call }) => call('prismaQuery', query)),
    executeRaw: (query) => using(session(), ({ call }) => call('prismaExecute', query)),
    executeScript: (script) => using(session(), ({ call }) => call('script', script)),
    startTransaction: async () => begin(await session()),
    dispose: () => Promise.resolve(),
  };
  return { ...KIND, connect: () => Promise.resolve(adapter) };
}
