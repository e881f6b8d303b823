import pg from 'pg';
import { isConnectionLost } from '../failures.js';
import type { ConnectionConfig } from './target.js';

const NOT_BOUND = 'channel_binding=require, but the server did not prove itself with SCRAM over TLS';

/** A connection that knows when it can no longer be trusted. */
export class Connection extends pg.Client {
  /** No pooler shares its session, which can therefore keep settings and prepared statements. */
  ownsSession = false;
  /** Hears of each statement that fails. */
  onFailure: ((error: unknown) => void) | undefined;
  private lostTo: Error | undefined;

  constructor(config: ConnectionConfig = {}) {
    super(config);
    // A connection that breaks fails its query; its error event must not end the process.
    this.on('error', () => undefined);
    if (config.requireChannelBinding) this.requireChannelBinding();
  }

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

  /**
   * The driver binds if it is offered, and otherwise hands the password to whoever asks. These
   * listeners come before its own, and hang up first.
   */
  private requireChannelBinding(): void {
    const wire = this.connection;
    const hangUp = (): void => void wire.stream.destroy((this.lostTo = new Error(NOT_BOUND)));
    wire.on('authenticationCleartextPassword', hangUp).on('authenticationMD5Password', hangUp);
    wire.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) hangUp();
    });
    wire.on('authenticationOk', hangUp);
    wire.on('authenticationSASLFinal', () => wire.off('authenticationOk', hangUp));
  }
}
