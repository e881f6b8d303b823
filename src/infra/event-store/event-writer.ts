import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { isDatabaseAway, OutcomeUnknown, wasNeverSent } from '../database/failures.js';
import { Batcher } from '../platform/batcher.js';
import { type Append, appendStatement } from './append-statement.js';

/** Group commit: the appends of different games that arrive together go in one statement. */
@Injectable()
export class EventWriter {
  private readonly batcher = new Batcher<Append, boolean>((appends) => this.commit(appends));

  constructor(private readonly database: Database) {}

  /**
   * True once the events are committed; false, with nothing written, if the game's stored head is
   * not the expected one. A caller has at most one append in flight for a game.
   */
  append(append: Append): Promise<boolean> {
    return this.batcher.submit(append);
  }

  private async commit(appends: Append[]): Promise<(boolean | Promise<boolean>)[]> {
    try {
      const landed = await this.write(appends);
      return appends.map((append) => landed.has(append.state.id));
    } catch (error) {
      if (wasNeverSent(error)) throw error;
      if (isDatabaseAway(error)) return this.settle(appends);
      if (appends.length === 1) throw error;
      // An SQL error or a deadlock wrote nothing. Singly, one bad append fails no neighbour.
      return appends.map(async (append) => (await this.commit([append]))[0] ?? false);
    }
  }

  private async write(appends: readonly Append[]): Promise<Set<string>> {
    // One order for all instances makes it rare for two batches to wait for each other's rows.
    const sorted = appends.toSorted((a, b) => (a.state.id < b.state.id ? -1 : 1));
    const rows = await this.database.frequentQuery<{ game_id: string }>(...appendStatement(sorted));
    return new Set(rows.map((row) => row.game_id));
  }

  /**
   * The connection broke, and the statement may have committed or may still do so. Writing it again
   * is safe, being conditional, and waits for the first. Then the stored hashes tell whose events won.
   */
  private async settle(appends: readonly Append[]): Promise<boolean[]> {
    try {
      await this.write(appends);
      const rows = await this.database.query<{ hash: string }>(
        `SELECT hash FROM events JOIN unnest($1::uuid[], $2::integer[]) AS ours (game_id, seq) USING (game_id, seq)
         WHERE game_id = ANY($1::uuid[])`,
        [appends.map(({ state }) => state.id), appends.map(({ state }) => state.version)],
      );
      const stored = new Set(rows.map((row) => row.hash));
      return appends.map(({ state }) => stored.has(state.head));
    } catch (cause) {
      throw new OutcomeUnknown('The database went away during a commit.', { cause });
    }
  }
}
