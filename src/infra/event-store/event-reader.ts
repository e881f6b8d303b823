import { Injectable } from '@nestjs/common';
import type { Cause } from '../../domain/match/commands.js';
import type { ChainEvent } from '../../domain/match/events.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { Database, type Sql } from '../database/database.js';
import { batchedLookup } from '../platform/batcher.js';
import type { GameSecrets } from './append-statement.js';

const NO_LIMIT = 2 ** 31 - 1;

interface EventRow extends Omit<ChainEvent, 'at' | 'cause'> {
  at: Date;
  cause: Cause | null;
}

/** A game's events after `after`, in order, up to `limit` of them. */
export async function readEvents(
  sql: Sql,
  gameId: string,
  after = 0,
  limit = NO_LIMIT,
): Promise<ChainEvent[]> {
  const rows = await sql.query<EventRow>(
    'SELECT seq, at, type, data, cause, hash FROM events WHERE game_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq',
    [gameId, Math.min(after, NO_LIMIT), Math.min(after + limit, NO_LIMIT)],
  );
  return rows.map(({ seq, at, type, data, cause, hash }) =>
    cause
      ? { seq, at: at.toISOString(), type, data, cause, hash }
      : { seq, at: at.toISOString(), type, data, hash },
  );
}

@Injectable()
export class EventReader {
  private readonly headLookups = batchedLookup((ids) => this.heads(ids));

  constructor(private readonly database: Database) {}

  events(gameId: string, after?: number, limit?: number): Promise<ChainEvent[]> {
    return readEvents(this.database, gameId, after, limit);
  }

  head(gameId: string): Promise<string | undefined> {
    return this.headLookups.submit(gameId);
  }

  async heads(gameIds: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.database.frequentQuery<{ game_id: string; head: string }>(
      'SELECT game_id, head FROM games WHERE game_id = ANY($1::uuid[])',
      [gameIds],
    );
    return new Map(rows.map((row) => [row.game_id, row.head]));
  }

  async secrets(gameId: string): Promise<GameSecrets | undefined> {
    const sql = 'SELECT seed, invite FROM game_secrets WHERE game_id = $1';
    return (await this.database.query<GameSecrets>(sql, [gameId]))[0];
  }

  /** The move that answered a seat's decision `n`, whoever made it. */
  async moveMade(gameId: string, seat: number, n: number): Promise<Move | undefined> {
    const rows = await this.database.query<{ move: Move | null }>(
      `SELECT cause->'command'->'move' AS move FROM events
       WHERE game_id = $1 AND cause->'command'->>'n' = $2 AND cause->'command'->>'seat' = $3`,
      [gameId, String(n), String(seat)],
    );
    return rows[0]?.move ?? undefined;
  }

  /** Every game's id, in pages. It does not rely on the read models. */
  async *gameIds(pageSize = 500): AsyncGenerator<string[]> {
    let after: string | undefined;
    do {
      const rows = await this.database.prisma.gameSecret.findMany({
        select: { gameId: true },
        where: after ? { gameId: { gt: after } } : {},
        orderBy: { gameId: 'asc' },
        take: pageSize,
      });
      after = rows.at(-1)?.gameId;
      if (after) yield rows.map((row) => row.gameId);
    } while (after);
  }

  gameCount(): Promise<number> {
    return this.database.prisma.gameSecret.count();
  }
}
