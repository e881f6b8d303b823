import { Injectable } from '@nestjs/common';
import { NIL } from 'uuid';
import { type MatchState, playerIdsOf } from '../../domain/match/state.js';
import { Database, type Tables } from '../../infra/database/database.js';
import { dueGames } from './due-games.js';
import type { PlayerRow } from './projections/game-players-projection.js';
import type { GameRow, Summary } from './projections/games-projection.js';
import { NOT_DECLINED } from './reservations/declines.js';

const ENDED_IN_PAGE = 200;

const OPEN_SEATS = `
  SELECT player_id AS "playerId", game_id AS "gameId", ruleset, status, version, seat,
    (waiting -> seat::text ->> 'n')::integer AS n, waiting -> seat::text ->> 'deadline' AS deadline,
    CASE WHEN seat IS NULL THEN summary ->> 'rematchOf' END AS "rematchOf"
  FROM game_players JOIN games USING (game_id)
  WHERE player_id = ANY($1::uuid[]) AND (active OR seat IS NULL) AND ${NOT_DECLINED} ORDER BY game_id`;

/** A player's place in a game that has not ended. */
export interface OpenSeat {
  readonly playerId: string;
  readonly gameId: string;
  readonly ruleset: string;
  readonly status: 'open' | 'running';
  readonly version: number;
  /** Null while it is only kept for the player. */
  readonly seat: number | null;
  /** The decision that the game waits for the player to make, if there is one. */
  readonly n: number | null;
  readonly deadline: string | null;
  /** For a seat that is kept. */
  readonly rematchOf: string | null;
}

export type OpenTurn = OpenSeat & { readonly seat: number; readonly n: number };

export function isTurn(open: OpenSeat): open is OpenTurn {
  return open.n !== null;
}

export interface ProjectedRows {
  readonly game: GameRow | null;
  readonly players: PlayerRow[];
}

/** What other modules may ask of the games' read models. */
@Injectable()
export class GameIndex {
  constructor(private readonly database: Database) {}

  /** The games in which the player has a seat that has not left, and that have not ended. */
  async activeGameIds(playerId: string, tables: Tables = this.database.prisma): Promise<string[]> {
    const rows = await tables.gamePlayer.findMany({
      select: { gameId: true },
      where: { playerId, active: true },
    });
    return rows.map((row) => row.gameId);
  }

  /** The ended games in which the player has a seat, oldest first. */
  async *endedGameIds(playerId: string): AsyncGenerator<string> {
    const { game, gamePlayer } = this.database.prisma;
    const inOrder = { select: { gameId: true }, orderBy: { gameId: 'asc' } } as const;
    for (let after: string | undefined = NIL; after;) {
      const where = { playerId, active: false, gameId: { gt: after } };
      const seats: { gameId: string }[] = await gamePlayer.findMany({
        ...inOrder,
        where,
        take: ENDED_IN_PAGE,
      });
      const ended = {
        gameId: { in: seats.map((seat) => seat.gameId) },
        status: { in: ['finished', 'cancelled'] },
      };
      for (const { gameId } of await game.findMany({ ...inOrder, where: ended })) yield gameId;
      after = seats[ENDED_IN_PAGE - 1]?.gameId;
    }
  }

  /** Those who have a seat in these games, or one kept for them. */
  playersOf(
    gameIds: readonly string[],
  ): Promise<{ gameId: string; playerId: string; seat: number | null }[]> {
    return this.database.prisma.gamePlayer.findMany({
      select: { gameId: true, playerId: true, seat: true },
      where: { gameId: { in: [...gameIds] } },
    });
  }

  /** Those whom a host has removed from any of these games that are still open. */
  async removedFrom(gameIds: readonly string[]): Promise<{ gameId: string; playerId: string }[]> {
    const rows = await this.database.prisma.game.findMany({
      select: { gameId: true, summary: true },
      where: { gameId: { in: [...gameIds] }, status: 'open' },
    });
    return rows.flatMap(({ gameId, summary }) =>
      ((summary as unknown as Summary).removed ?? []).map((playerId) => ({ gameId, playerId })),
    );
  }

  /** Whether the same people are running another game of the same kind. */
  async hasLookalike(state: MatchState): Promise<boolean> {
    const [first, ...others] = playerIdsOf(state);
    const ids = first ? (await this.activeGameIds(first)).filter((id) => id !== state.id) : [];
    if (ids.length === 0) return false;
    const rows = await this.database.prisma.game.findMany({
      select: { summary: true },
      where: { gameId: { in: ids }, ruleset: state.terms.ruleset, status: 'running' },
    });
    return rows.some(({ summary }) => {
      const players = (summary as unknown as Summary).seats.flatMap(({ playerId }) => playerId ?? []);
      return players.length === others.length + 1 && others.every((id) => players.includes(id));
    });
  }

  /** By rising game id. */
  openSeats(playerIds: readonly string[]): Promise<OpenSeat[]> {
    return this.database.query(OPEN_SEATS, [playerIds]);
  }

  async openTurns(playerIds: readonly string[]): Promise<OpenTurn[]> {
    return (await this.openSeats(playerIds)).filter(isTurn);
  }

  /** The games in which something has fallen due, in pages, those that have waited longest first. */
  dueGameIds(now: number): AsyncGenerator<string[]> {
    return dueGames(this.database, now);
  }

  async unendedGameIds(): Promise<string[]> {
    const rows = await this.database.prisma.game.findMany({
      select: { gameId: true },
      where: { status: { in: ['open', 'running'] } },
    });
    return rows.map((row) => row.gameId);
  }

  async oldestDue(): Promise<Date | null> {
    return (await this.database.prisma.game.aggregate({ _min: { dueAt: true } }))._min.dueAt;
  }

  /** The games that have not ended and have stood still since before `time`, the most urgent first. */
  async idleSince(time: number, { timedOnly }: { timedOnly: boolean }): Promise<string[]> {
    const timed = { status: 'running', summary: { path: ['clock', 'startSeconds'], gt: 0 } };
    const rows = await this.database.prisma.game.findMany({
      select: { gameId: true },
      where: { dueAt: { not: null }, updatedAt: { lt: new Date(time) }, ...(timedOnly && timed) },
      orderBy: { dueAt: 'asc' },
    });
    return rows.map((row) => row.gameId);
  }

  /** One game's rows as they are stored, in the form that its projections give. */
  async rowsOf(tables: Tables, gameId: string): Promise<ProjectedRows> {
    const row = await tables.game.findUnique({ where: { gameId }, omit: { endedAt: true } });
    const seats = await tables.gamePlayer.findMany({ where: { gameId } });
    const players = seats.map(({ playerId, seat, active }) => ({
      game_id: gameId,
      player_id: playerId,
      seat,
      active,
    }));
    if (!row) return { game: null, players };
    const { gameId: id, updatedAt, dueAt, ...columns } = row;
    const times = { updated_at: updatedAt.toISOString(), due_at: dueAt?.toISOString() ?? null };
    return { game: { game_id: id, ...columns, ...times } as unknown as GameRow, players };
  }
}
