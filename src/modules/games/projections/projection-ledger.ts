import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../../domain/time.js';
import { Database, type Tables } from '../../../infra/database/database.js';
import { insertRows } from '../../../infra/database/insert-rows.js';
import type { BackgroundProjection } from '../../../infra/event-store/projection.js';
import { Clock } from '../../../infra/platform/clock.js';
import { Rewinds } from '../../../infra/uptime/rewinds.js';

const LEASE_MS = 10 * SECOND_MS;

/** How far a projection has got with the games that were stored before it came, or before its last rebuild. */
export interface Progress {
  readonly name: string;
  readonly round: number;
  readonly caughtUp: boolean;
  readonly caughtUpTo: string | null;
}

export interface Lease {
  readonly name: string;
  readonly leasedUntil: Date;
}

async function positionsIn(
  tables: Tables,
  projection: string,
  gameIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await tables.projectionPosition.findMany({
    where: { projection, gameId: { in: [...gameIds] } },
  });
  return new Map(rows.map((row) => [row.gameId, row.seq]));
}

/**
 * What each projection has applied. Its changes are made one at a time, under the lock of the
 * projection's row, and that makes them exact. A lease only keeps instances from doing the same work.
 */
@Injectable()
export class ProjectionLedger {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    rewinds: Rewinds,
  ) {
    rewinds.add((tables, now) =>
      tables.projection.updateMany({ where: { leasedUntil: { gt: now } }, data: { leasedUntil: now } }),
    );
  }

  /** A projection that is not known yet is entered, with all the stored games still before it. */
  async progress(names: readonly string[]): Promise<Map<string, Progress>> {
    const { projection } = this.database.prisma;
    const rows = await projection.findMany({ where: { name: { in: [...names] } } });
    if (rows.length === names.length) return new Map(rows.map((row) => [row.name, row]));
    const data = names.map((name) => ({ name, round: 1, caughtUp: false, leasedUntil: new Date(0) }));
    await projection.createMany({ data, skipDuplicates: true });
    return this.progress(names);
  }

  /** `lastId` is null once no game is left. Nothing is noted if a rebuild has begun meanwhile. */
  async caughtUpTo({ name, round, caughtUpTo }: Progress, lastId: string | null): Promise<void> {
    await this.database.prisma.projection.updateMany({
      where: { name, round, caughtUpTo, caughtUp: false },
      data: { caughtUp: lastId === null, caughtUpTo: lastId },
    });
  }

  /** Null while another instance has it. */
  async lease(name: string): Promise<Lease | null> {
    const leasedUntil = new Date(this.clock.now() + LEASE_MS);
    const where = { name, leasedUntil: { lte: this.clock.date() } };
    const { count } = await this.database.prisma.projection.updateMany({ where, data: { leasedUntil } });
    return count > 0 ? { name, leasedUntil } : null;
  }

  async release(lease: Lease): Promise<void> {
    await this.database.prisma.projection.updateMany({ where: lease, data: { leasedUntil: new Date(0) } });
  }

  /** The last event of the game that the projection has applied, or 0. */
  async position(name: string, gameId: string): Promise<number> {
    return (await positionsIn(this.database.prisma, name, [gameId])).get(gameId) ?? 0;
  }

  /** Commits `apply` together with the new position. False, with nothing done, if the old one is not `from`. */
  advance(
    projection: string,
    gameId: string,
    [from, seq]: [from: number, to: number],
    apply: (tables: Tables) => Promise<void>,
  ): Promise<boolean> {
    return this.locked(projection, async (tables) => {
      if (((await positionsIn(tables, projection, [gameId])).get(gameId) ?? 0) !== from) return false;
      await apply(tables);
      await tables.projectionPosition.upsert({
        where: { gameId_projection: { gameId, projection } },
        create: { gameId, projection, seq },
        update: { seq },
      });
      return true;
    });
  }

  /** Notes that the games' events up to these versions need no applying. */
  passOver(projection: string, versions: ReadonlyMap<string, number>): Promise<void> {
    return this.locked(projection, async (tables) => {
      const known = await positionsIn(tables, projection, [...versions.keys()]);
      const rows = [...versions].map(([gameId, version]) => ({
        game_id: gameId,
        projection,
        seq: Math.max(version, known.get(gameId) ?? 0),
      }));
      const where = { projection, gameId: { in: [...known.keys()] } };
      if (known.size > 0) await tables.projectionPosition.deleteMany({ where });
      await insertRows(tables, 'projection_positions', rows);
    });
  }

  /** Has the projection go through all games again: from nothing, if it can be reset. */
  async restart(projection: BackgroundProjection): Promise<void> {
    const { name } = projection;
    await this.progress([name]);
    await this.database.transaction(async (tables) => {
      const data = { round: { increment: 1 }, caughtUp: false, caughtUpTo: null };
      await tables.projection.update({ where: { name }, data });
      if (!projection.reset) return;
      await projection.reset(tables);
      await tables.projectionPosition.deleteMany({ where: { projection: name } });
    });
  }

  /** A transaction that no other of this projection overlaps. */
  locked<Output>(name: string, work: (tables: Tables) => Promise<Output>): Promise<Output> {
    return this.database.transaction(async (tables) => {
      await tables.projection.update({ where: { name }, data: { round: { increment: 0 } } });
      return work(tables);
    });
  }
}
