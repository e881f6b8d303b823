import { Injectable } from '@nestjs/common';
import { isoTime, SECOND_MS } from '../../domain/time.js';
import { Database } from '../../infra/database/database.js';
import { Clock } from '../../infra/platform/clock.js';

/**
 * A game is announced once it has stood still this long. So a burst of moves is one piece of work,
 * and the rows that appends are busy with are never locked from here.
 */
const SETTLE_MS = 2 * SECOND_MS;
const LEASE_MS = 30 * SECOND_MS;
const PAGE_SIZE = 500;
const FIRST_ID = '00000000-0000-0000-0000-000000000000';

export interface OutboxEntry {
  readonly gameId: string;
  readonly lastSeq: number;
}

export interface OutboxLease extends OutboxEntry {
  readonly firstSeq: number;
  readonly until: Date;
}

/** The games that have events still to be announced. Each append puts its game here as it commits. */
@Injectable()
export class Outbox {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The entries that nobody holds and whose games have settled, in pages. */
  async *settled(): AsyncGenerator<OutboxEntry[]> {
    for (let after: string | undefined = FIRST_ID; after;) {
      const page: OutboxEntry[] = await this.database.query(
        `SELECT game_id AS "gameId", last_seq AS "lastSeq" FROM outbox
         WHERE due_at <= $1 AND game_id > $2 ORDER BY game_id LIMIT ${PAGE_SIZE}`,
        [this.settledSince(), after],
      );
      const settled = page.length > 0 ? await this.withoutBusy(page) : [];
      if (settled.length > 0) yield settled;
      after = page[PAGE_SIZE - 1]?.gameId;
    }
  }

  /** For games that nobody is to be told about. One that has moved on since it was read stays. */
  async discard(entries: readonly OutboxEntry[]): Promise<void> {
    if (entries.length === 0) return;
    await this.database.query(
      `DELETE FROM outbox WHERE game_id = ANY($1::uuid[]) AND due_at <= $3
       AND last_seq = ($2::integer[])[array_position($1::uuid[], game_id)]`,
      [entries.map((entry) => entry.gameId), entries.map((entry) => entry.lastSeq), this.settledSince()],
    );
  }

  /** Undefined if another instance was quicker. */
  async lease(entry: OutboxEntry): Promise<OutboxLease | undefined> {
    const [row] = await this.database.query<Omit<OutboxLease, keyof OutboxEntry>>(
      `UPDATE outbox SET due_at = $3 WHERE game_id = $1 AND due_at <= $2
       RETURNING first_seq AS "firstSeq", due_at AS until`,
      [entry.gameId, this.settledSince(), isoTime(this.clock.now() + LEASE_MS)],
    );
    return row && { ...entry, ...row };
  }

  /** Events that came after the entry was read are due again: they may have seated another listener. */
  async finish({ gameId, lastSeq, until }: OutboxLease): Promise<void> {
    const outbox = this.database.prisma.outbox;
    const held = { gameId, dueAt: until };
    if ((await outbox.deleteMany({ where: { ...held, lastSeq } })).count > 0) return;
    await outbox.updateMany({ where: held, data: { firstSeq: lastSeq + 1, dueAt: this.clock.date() } });
  }

  /** Has these games looked at again, although nothing has happened in them. */
  async revisit(gameIds: readonly string[]): Promise<void> {
    if (gameIds.length === 0) return;
    await this.database.query(
      `INSERT INTO outbox (game_id, first_seq, last_seq, due_at)
       SELECT game_id, version + 1, version, $2::timestamptz FROM games
       WHERE game_id = ANY($1::uuid[]) AND status IN ('open', 'running')
       ON CONFLICT (game_id) DO UPDATE SET due_at = EXCLUDED.due_at`,
      [gameIds, isoTime(this.clock.now())],
    );
  }

  private async withoutBusy(entries: readonly OutboxEntry[]): Promise<OutboxEntry[]> {
    const rows = await this.database.query<{ game_id: string }>(
      'SELECT game_id FROM games WHERE game_id = ANY($1::uuid[]) AND updated_at > $2',
      [entries.map((entry) => entry.gameId), this.settledSince()],
    );
    const busy = new Set(rows.map((row) => row.game_id));
    return entries.filter((entry) => !busy.has(entry.gameId));
  }

  private settledSince(): string {
    return isoTime(this.clock.now() - SETTLE_MS);
  }
}
