import { PrismaPGlite } from 'pglite-prisma-adapter';

/**
 * The adapter swallows the error of a failed COMMIT, and does not wait for its ROLLBACK. This one ends
 * a transaction by a statement of its own.
 */
export class HonestPrismaPGlite extends PrismaPGlite {
  override async connect(): ReturnType<PrismaPGlite['connect']> {
    const adapter = await super.connect();
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await startTransaction(isolationLevel);
      const release = transaction.commit.bind(transaction);
      const end = (sql: 'COMMIT' | 'ROLLBACK') => async (): Promise<void> => {
        try {
          await transaction.executeRaw({ sql, args: [], argTypes: [] });
        } finally {
          await release();
        }
      };
      transaction.commit = end('COMMIT');
      transaction.rollback = end('ROLLBACK');
      return transaction;
    };
    return adapter;
  }
}
