import { Injectable } from '@nestjs/common';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Overloaded } from '../platform/overloaded.js';
import { Database } from './database.js';

const BEAT_MS = 1000;
/** A longer silence from all instances is an outage. */
const OUTAGE_MS = 2500;
const REMEMBERED_OUTAGES = 200;
const MAX_SLOW_BEATS = 3;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Knows when the service was down, from a heartbeat that all instances share. */
@Injectable()
export class Uptime {
  private lastBeat = -Infinity;
  private beating: Promise<void> | undefined;
  private outages: readonly Span[] = [];

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.every('heartbeat', BEAT_MS, () => this.beat());
  }

  /** If false, an outage may have just ended that nobody has recorded: `beat` before charging time. */
  isCurrent(now: number): boolean {
    return now - this.lastBeat <= OUTAGE_MS;
  }

  /** The outages that ended after the time given, oldest first. */
  outagesAfter(after: number): readonly Span[] {
    const last = this.outages.at(-1);
    return last && last.to > after ? this.outages.filter(({ to }) => to > after) : [];
  }

  /** Whether some instance has given every game its time back for this outage. */
  async isCredited({ to }: Span): Promise<boolean> {
    return (
      (await this.database.prisma.outage.count({ where: { endedAt: new Date(to), credited: false } })) === 0
    );
  }

  async markCredited({ to }: Span): Promise<void> {
    await this.database.prisma.outage.updateMany({
      where: { endedAt: new Date(to) },
      data: { credited: true },
    });
  }

  /** Throws unless the database answers. */
  async requireDatabase(): Promise<void> {
    await this.database.prisma.heartbeat.count();
  }

  beat(): Promise<void> {
    return (this.beating ??= this.beatUntilCurrent().finally(() => (this.beating = undefined)));
  }

  /** The wait for a frozen database is itself an outage, which only the next beat can record. */
  private async beatUntilCurrent(): Promise<void> {
    for (let attempt = 0; attempt < MAX_SLOW_BEATS; attempt++) {
      await this.recordBeat();
      if (this.isCurrent(this.clock.now())) return;
    }
    throw new Overloaded();
  }

  private async recordBeat(): Promise<void> {
    const { heartbeat, outage } = this.database.prisma;
    const now = this.clock.now();
    const recent = { at: { gte: new Date(now - OUTAGE_MS), lte: new Date(now) } };
    const { count } = await heartbeat.updateMany({ where: recent, data: { at: new Date(now) } });
    if (count === 0) await this.recordGap(now);
    // Another instance may have recorded an outage.
    const last = await outage.findFirst({ orderBy: { endedAt: 'desc' } });
    if (last?.endedAt.getTime() !== this.outages.at(-1)?.to) await this.loadOutages();
    this.lastBeat = now;
  }

  /** The row's lock lets one instance alone record a gap. */
  private recordGap(now: number): Promise<void> {
    const at = new Date(now);
    return this.database.transaction(async ({ heartbeat, outage }) => {
      const where = { onlyRow: true };
      const last = await heartbeat.upsert({ where, create: { ...where, at }, update: where });
      if (last.at.getTime() >= now) return;
      if (last.at.getTime() < now - OUTAGE_MS)
        await outage.create({ data: { beganAt: last.at, endedAt: at } });
      await heartbeat.update({ where, data: { at } });
    });
  }

  private async loadOutages(): Promise<void> {
    const rows = await this.database.prisma.outage.findMany({
      orderBy: { endedAt: 'desc' },
      take: REMEMBERED_OUTAGES,
    });
    this.outages = rows.reverse().map((row) => ({ from: row.beganAt.getTime(), to: row.endedAt.getTime() }));
  }
}
