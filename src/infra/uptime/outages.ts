import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import type { Span } from './judge-time.js';

const REMEMBERED_OUTAGES = 200;

/** The times in which no instance served, as of the last heartbeat. */
@Injectable()
export class Outages {
  private spans: readonly Span[] = [];

  constructor(private readonly database: Database) {}

  get last(): Span | undefined {
    return this.spans.at(-1);
  }

  /** Those that ended after the time given, oldest first. */
  after(time: number): readonly Span[] {
    return (this.last?.to ?? -Infinity) > time ? this.spans.filter(({ to }) => to > time) : [];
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

  async load(): Promise<void> {
    const rows = await this.database.prisma.outage.findMany({
      orderBy: { endedAt: 'desc' },
      take: REMEMBERED_OUTAGES,
    });
    this.spans = rows.reverse().map((row) => ({ from: row.beganAt.getTime(), to: row.endedAt.getTime() }));
  }
}
