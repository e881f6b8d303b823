import { Injectable } from '@nestjs/common';
import { MINUTE_MS, SECOND_MS } from '../../domain/time.js';
import { Database, type Tables } from '../database/database.js';
import { Clock } from '../platform/clock.js';
import { Rewinds } from '../uptime/rewinds.js';
import type { BackgroundProjection } from './projection.js';

export const BACKLOG_PAGE = 200;
/** The waits after a game's first failures. After one more, it is set aside. */
const RETRY_DELAYS_MS = [5 * SECOND_MS, 30 * SECOND_MS, 5 * MINUTE_MS];

export interface BacklogEntry {
  readonly gameId: string;
  readonly projection: string;
  /** Counts the appends, so that an entry is not taken for done when its game has moved on meanwhile. */
  readonly changes: number;
  readonly failures: number;
}

/** A condition for each count of changes. Prisma takes milliseconds to compile one for each game. */
function unchanged(entries: readonly BacklogEntry[]): { changes: number; gameId: { in: string[] } }[] {
  return [...new Set(entries.map(({ changes }) => changes))].map((changes) => ({
    changes,
    gameId: { in: entries.filter((entry) => entry.changes === changes).map(({ gameId }) => gameId) },
  }));
}

/** The games that background projections have yet to look at. Appends add to it as they commit. */
@Injectable()
export class ProjectionBacklog {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.backlogEntry.updateMany({ where: { dueAt: { gt: now } }, data: { dueAt: now } }),
    );
  }

  private get entries(): Tables['backlogEntry'] {
    return this.database.prisma.backlogEntry;
  }

  /** The next page of what is due, those that have waited longest first. */
  due({ name }: BackgroundProjection): Promise<BacklogEntry[]> {
    return this.entries.findMany({
      where: { projection: name, dueAt: { lte: this.clock.date() } },
      orderBy: [{ dueAt: 'asc' }, { gameId: 'asc' }],
      take: BACKLOG_PAGE,
    });
  }

  /** Has these games looked at, although nothing has happened in them. */
  async add(
    { name: projection, settleMs = 0 }: BackgroundProjection,
    gameIds: readonly string[],
  ): Promise<void> {
    const dueAt = new Date(this.clock.now() + settleMs);
    // One row at a time, so that no statement waits for an append while it holds a row that the append needs.
    for (const gameId of gameIds) {
      await this.entries.upsert({
        where: { gameId_projection: { gameId, projection } },
        create: { gameId, projection, changes: 1, failures: 0, dueAt },
        update: { changes: { increment: 1 }, dueAt },
      });
    }
  }

  /** With a `settleMs`, the games have stood still. No append is busy with their rows, which go in one statement. */
  async done(
    { name: projection, settleMs }: BackgroundProjection,
    entries: readonly BacklogEntry[],
  ): Promise<void> {
    for (const page of settleMs === undefined ? entries.map((entry) => [entry]) : [entries]) {
      if (page.length > 0) await this.entries.deleteMany({ where: { projection, OR: unchanged(page) } });
    }
  }

  /** Puts the game off. The answer is true if it has failed so often that it is set aside. */
  async failed({ gameId, projection, failures }: BacklogEntry): Promise<boolean> {
    const delayMs = RETRY_DELAYS_MS[failures];
    const dueAt = delayMs === undefined ? null : new Date(this.clock.now() + delayMs);
    await this.entries.updateMany({ where: { gameId, projection }, data: { failures: failures + 1, dueAt } });
    return dueAt === null;
  }

  /** Gives the games that were set aside a fresh start. */
  async retryAll({ name: projection }: BackgroundProjection): Promise<void> {
    await this.entries.updateMany({
      where: { projection, dueAt: null },
      data: { failures: 0, dueAt: this.clock.date() },
    });
  }

  async health({
    name: projection,
  }: BackgroundProjection): Promise<{ oldestDue: Date | null; setAside: number }> {
    const { _min, _count } = await this.entries.aggregate({
      where: { projection },
      _min: { dueAt: true },
      _count: { _all: true, dueAt: true },
    });
    return { oldestDue: _min.dueAt, setAside: _count._all - _count.dueAt };
  }
}
