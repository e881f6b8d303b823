import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../domain/time.js';
import { Database, type Tables } from '../database/database.js';
import type { SharedTime } from './judge-time.js';
import { Rewinds } from './rewinds.js';

/** After a step back of no more than this, leases and retries just wait that much longer. */
const WAITED_OUT_MS = MINUTE_MS;

export interface Beat extends SharedTime {
  /** Counts the breaks in the service's time, so that no instance writes on from before one. */
  readonly epoch: number;
  readonly diskFull: boolean;
}

function columnsOf({ at, skewMs, skewUntil }: SharedTime): {
  at: Date;
  skewMs: number;
  skewUntil: Date | null;
} {
  return { at: new Date(at), skewMs, skewUntil: skewUntil === null ? null : new Date(skewUntil) };
}

/** An outage that ends in the future would hold every later game's clock until then. */
async function endOutagesBy(tables: Tables, now: Date): Promise<void> {
  const where = { endedAt: { gt: now } };
  const first = await tables.outage.findFirst({ where, orderBy: { beganAt: 'asc' } });
  await tables.outage.deleteMany({ where });
  if (!first || first.beganAt >= now) return;
  await tables.outage.createMany({ data: { beganAt: first.beganAt, endedAt: now }, skipDuplicates: true });
}

/** The one row by which all instances keep the same time. */
@Injectable()
export class HeartbeatRow {
  constructor(
    private readonly database: Database,
    private readonly rewinds: Rewinds,
  ) {}

  async read(): Promise<Beat | null> {
    const row = await this.database.prisma.heartbeat.findFirst();
    return row && { ...row, at: row.at.getTime(), skewUntil: row.skewUntil?.getTime() ?? null };
  }

  async create(at: number): Promise<void> {
    await this.database.prisma.heartbeat.createMany({ data: { at: new Date(at) }, skipDuplicates: true });
  }

  /** False if another instance has recorded a break meanwhile. */
  async moveOn({ epoch }: Beat, time: number): Promise<boolean> {
    const at = new Date(time);
    const { count } = await this.database.prisma.heartbeat.updateMany({
      where: { epoch, at: { lte: at } },
      data: { at },
    });
    return count > 0 || (await this.read())?.epoch === epoch;
  }

  /** Records a change of skew, an outage or a step back. False if another instance has beaten meanwhile. */
  recordBreak(last: Beat, next: SharedTime, kind: 'skew' | 'outage' | 'rewind'): Promise<boolean> {
    const [beganAt, now] = [new Date(last.at), new Date(next.at)];
    return this.database.transaction(async (tables) => {
      const data = { ...columnsOf(next), epoch: last.epoch + 1 };
      if (
        (await tables.heartbeat.updateMany({ where: { epoch: last.epoch, at: beganAt }, data })).count === 0
      )
        return false;
      if (kind === 'outage')
        await tables.outage.createMany({ data: { beganAt, endedAt: now }, skipDuplicates: true });
      if (kind === 'rewind') {
        await endOutagesBy(tables, now);
        if (last.at - next.at > WAITED_OUT_MS) await this.rewinds.run(tables, now);
      }
      return true;
    });
  }

  /** Tells the other instances, so that none beats on while players cannot move. */
  async setDiskFull(diskFull: boolean): Promise<void> {
    await this.database.prisma.heartbeat.updateMany({ data: { diskFull } });
  }
}
