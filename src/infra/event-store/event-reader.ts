import { Injectable } from '@nestjs/common';
import type { ChainEvent } from '../../domain/match/events.js';
import type { Move } from '../../domain/rules/ruleset.js';
import { Database, type Tables } from '../database/database.js';
import { batchedLookup } from '../platform/batcher.js';
import type { GameSecrets } from './append-statement.js';
import { type EventRow, parsedEvent } from './event-row.js';

const NO_LIMIT = 2 ** 31 - 1;

const EVENTS = `SELECT seq, at, type, data::text, cause::text, hash FROM events
  WHERE game_id = $1 AND seq > $2 AND seq <= $3 AND ($4::text[] IS NULL OR type = ANY($4)) ORDER BY seq`;

export const SLICE_EVENTS = 250;
export const SLICE_BYTES = 128 * 1024;

/** Besides its JSON, an event counts 128 bytes for its other fields. */
const sliceWith = (
  cause: string,
): string => `SELECT seq, at, type, data::text, cause::text, hash, reached FROM (
    SELECT *, (sum(bytes) OVER (ORDER BY seq))::int AS reached FROM (
      SELECT seq, at, type, data, ${cause} AS cause, hash,
        128 + octet_length(data::text) + coalesce(octet_length((${cause})::text), 0) AS bytes
      FROM events WHERE game_id = $1 AND seq > $2 AND seq <= $3) AS sized) AS summed
  WHERE reached - bytes < $4 ORDER BY seq`;

const SLICE = sliceWith('cause');
/** The first event's cause repeats the decks, and no fold needs it. */
const SLICE_FOR_FOLDING = sliceWith('CASE WHEN seq > 1 THEN cause END');

/** As many events as can be handled in a moment. It ends with the one that takes it past `SLICE_BYTES`. */
export interface Slice {
  readonly rows: readonly EventRow[];
  readonly bytes: number;
  /** It has reached one of its limits, so more events may follow. */
  readonly isFull: boolean;
}

export interface StoredHead {
  readonly version: number;
  readonly head: string;
  /** Why the game is set aside, if it is. */
  readonly damage: string | null;
}

/** All that the event store holds of a game, bar its events. */
export interface StreamFacts {
  readonly seed: string;
  readonly head: StoredHead | null;
  readonly lastSeq: number | null;
}

@Injectable()
export class EventReader {
  private readonly headLookups = batchedLookup((ids) => this.heads(ids));

  constructor(private readonly database: Database) {}

  /** Of the `limit` events that follow `after`, those of the types given, in order. */
  async events(
    gameId: string,
    after = 0,
    limit = NO_LIMIT,
    types?: readonly string[],
  ): Promise<ChainEvent[]> {
    return (await this.rows<EventRow>(EVENTS, gameId, after, limit, types ?? null)).map(parsedEvent);
  }

  /** The events of these types that came before the game's start. A long game's others are not looked at. */
  async lobbyEvents(gameId: string, types: readonly string[]): Promise<ChainEvent[]> {
    const start = await this.events(gameId, 0, SLICE_EVENTS, [...types, 'GameStarted']);
    if (start.at(-1)?.type === 'GameStarted') return start.slice(0, -1);
    return this.events(gameId, 0, NO_LIMIT, types);
  }

  /** The events that follow `after`, up to `limit` and up to the size of a slice. */
  async slice(
    gameId: string,
    after: number,
    limit = SLICE_EVENTS,
    { forFolding = false } = {},
  ): Promise<Slice> {
    const sql = forFolding ? SLICE_FOR_FOLDING : SLICE;
    const wanted = Math.min(limit, SLICE_EVENTS);
    const rows = await this.rows<EventRow & { reached: number }>(sql, gameId, after, wanted, SLICE_BYTES);
    const bytes = rows.at(-1)?.reached ?? 0;
    return { rows, bytes, isFull: rows.length === wanted || bytes >= SLICE_BYTES };
  }

  head(gameId: string): Promise<StoredHead | undefined> {
    return this.headLookups.submit(gameId);
  }

  /** Every read of a game asks this, so it is plain SQL and stays prepared. */
  async heads(gameIds: readonly string[]): Promise<Map<string, StoredHead>> {
    const rows = await this.database.query<StoredHead & { game_id: string }>(
      'SELECT game_id, version, head, damage FROM game_heads WHERE game_id = ANY($1::uuid[])',
      [gameIds],
      { frequent: true },
    );
    return new Map(rows.map((row) => [row.game_id, row]));
  }

  secrets(gameId: string): Promise<GameSecrets | null> {
    return this.database.prisma.gameSecret.findUnique({
      where: { gameId },
      select: { seed: true, invite: true },
    });
  }

  /** The move that answered a seat's decision `n`, whoever made it. */
  async moveMade(gameId: string, seat: number, n: number): Promise<Move | undefined> {
    const event = await this.database.prisma.event.findFirst({
      select: { cause: true },
      where: {
        gameId,
        AND: [
          { cause: { path: ['command', 'n'], equals: n } },
          { cause: { path: ['command', 'seat'], equals: seat } },
        ],
      },
    });
    return (event?.cause as { command: { move: Move | null } } | undefined)?.command.move ?? undefined;
  }

  /** The next ids of all games, in order. It relies on no projection. */
  async gameIdsAfter(after: string | null, count: number): Promise<string[]> {
    const rows = await this.database.prisma.gameSecret.findMany({
      select: { gameId: true },
      where: after ? { gameId: { gt: after } } : {},
      orderBy: { gameId: 'asc' },
      take: count,
    });
    return rows.map((row) => row.gameId);
  }

  async *gameIds(): AsyncGenerator<string> {
    for (let after: string | null = null; ;) {
      const ids: string[] = await this.gameIdsAfter(after, 500);
      yield* ids;
      after = ids.at(-1) ?? null;
      if (!after) return;
    }
  }

  gameCount(): Promise<number> {
    return this.database.prisma.gameSecret.count();
  }

  setAsideCount(): Promise<number> {
    return this.database.prisma.gameHead.count({ where: { damage: { not: null } } });
  }

  async facts(tables: Tables, gameId: string): Promise<StreamFacts | null> {
    const where = { gameId };
    const secrets = await tables.gameSecret.findUnique({ where });
    const head = await tables.gameHead.findUnique({ where });
    const { _max: last } = await tables.event.aggregate({ where, _max: { seq: true } });
    return secrets && { seed: secrets.seed, head, lastSeq: last.seq };
  }

  /** The games that have rows in a per-game table, but no seed. */
  async seedless(table: string): Promise<string[]> {
    const sql = `SELECT DISTINCT game_id FROM ${table}
      WHERE NOT EXISTS (SELECT 1 FROM game_secrets WHERE game_id = ${table}.game_id)`;
    const rows = await this.database.maintenance((transaction) =>
      transaction.query<{ game_id: string }>(sql),
    );
    return rows.map((row) => row.game_id);
  }

  private rows<Row extends EventRow>(
    sql: string,
    gameId: string,
    after: number,
    limit: number,
    filter: unknown,
  ): Promise<Row[]> {
    const range = [Math.min(after, NO_LIMIT), Math.min(after + limit, NO_LIMIT)];
    return this.database.query(sql, [gameId, ...range, filter]);
  }
}
