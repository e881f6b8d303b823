import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { say } from '../../../domain/messages/message.js';
import { Database, type Tables } from '../../../infra/database/database.js';
import { insertRows } from '../../../infra/database/insert-rows.js';
import { WakeUps } from '../../../infra/database/wake-ups.js';
import type { PageProjection } from '../../../infra/event-store/projection.js';
import { Problem } from '../../../infra/http/problem.js';
import type { Summary } from '../projections/games-projection.js';

export interface EndedGame {
  readonly position: number;
  readonly cursor: string;
  readonly game: string;
  readonly playerIds: readonly string[];
}

/** The entries that one reader may know of. */
export type Readership = { readonly isPublic: true } | { readonly playerIds: { readonly has: string } };

export const PUBLIC: Readership = { isPublic: true };
export const playedBy = (playerId: string): Readership => ({ playerIds: { has: playerId } });

/** The key of the log's hints and marks, since there is only one log. */
export const LOG_KEY = 'log';

/**
 * The log of ended games. Pages are added one after another, each committed before the next is numbered,
 * so a reader can never pass a place that is filled later. The order is in no event, so it has no `reset`.
 */
@Injectable()
export class EndedGames implements PageProjection {
  readonly kind = 'background';
  readonly name = 'ended-games';
  readonly wants = ['GameFinished', 'GameCancelled'];
  /** No append comes to a game that has ended. */
  readonly settleMs = 0;

  constructor(
    private readonly database: Database,
    private readonly wakeUps: WakeUps,
  ) {}

  async applyPage(tables: Tables, gameIds: readonly string[]): Promise<void> {
    const logged = await tables.endedGame.findMany({
      select: { game: true },
      where: { game: { in: [...gameIds] } },
    });
    const known = new Set(logged.map(({ game }) => game));
    const games = await tables.game.findMany({
      select: { gameId: true, visibility: true, summary: true },
      where: { gameId: { in: gameIds.filter((id) => !known.has(id)) }, endedAt: { not: null } },
      orderBy: [{ endedAt: 'asc' }, { gameId: 'asc' }],
    });
    if (games.length === 0) return;
    const last = (await this.last({}, tables))?.position ?? 0;
    const rows = games.map(({ gameId, visibility, summary }, index) => ({
      ordinal: last + 1 + index,
      cursor: randomUUID(),
      game: gameId,
      is_public: visibility === 'public',
      player_ids: (summary as unknown as Summary).seats.flatMap(({ playerId }) => playerId ?? []),
    }));
    await insertRows(tables, 'ended_games', rows);
  }

  applied(): void {
    this.wakeUps.tellAll('ended', LOG_KEY);
  }

  last(where: Partial<Readership>, tables: Tables = this.database.prisma): Promise<EndedGame | null> {
    return tables.endedGame.findFirst({ where, orderBy: { position: 'desc' } });
  }

  after(position: number, where: Partial<Readership>, take: number): Promise<EndedGame[]> {
    return this.database.prisma.endedGame.findMany({
      where: { ...where, position: { gt: position } },
      orderBy: { position: 'asc' },
      take,
    });
  }

  /** A game's id will do for a cursor, since a record has no other. With none, it is the beginning. */
  async positionOf(cursor: string | undefined, where: Readership): Promise<number> {
    if (cursor === undefined) return 0;
    const entry = await this.database.prisma.endedGame.findFirst({
      select: { position: true },
      where: { ...where, OR: [{ cursor }, { game: cursor }] },
    });
    if (entry) return entry.position;
    throw new Problem('unknown-cursor', say('lookup.cursor'));
  }
}
