import { PrismaPGlite } from 'pglite-prisma-adapter';

/** The adapter swallows the error of a failed COMMIT, so this one commits by a statement of its own. */
export class HonestPrismaPGlite extends PrismaPGlite {
  override async connect(): ReturnType<PrismaPGlite['connect']> {
    const adapter = await super.connect();
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await startTransaction(isolationLevel);
      const release = transaction.commit.bind(transaction);
      transaction.commit = async () => {
        try {
          await transaction.executeRaw({ sql: 'COMMIT', args: [], argTypes: [] });
        } finally {
          await release();
        }
      };
      return transaction;
    };
    return adapter;
  }
}
