import { Injectable } from '@nestjs/common';
import { isoTime } from '../../domain/time.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Overloaded } from '../platform/overloaded.js';
import { Database } from './database.js';

const BEAT_MS = 1000;
/** A longer silence from all instances is an outage. */
const OUTAGE_MS = 2500;
const REMEMBERED_OUTAGES = 200;
const MAX_SLOW_BEATS = 3;

/** It gives no row after a gap. Otherwise it tells of the last outage, which another instance may have recorded. */
const BEAT = `UPDATE heartbeat SET at = GREATEST(at, $1::timestamptz) WHERE at >= $2::timestamptz
  RETURNING (SELECT max(ended_at) FROM outages) AS last_outage`;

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
    const now = this.clock.now();
    const parameters = [isoTime(now), isoTime(now - OUTAGE_MS)];
    const [unbroken] = await this.database.query<{ last_outage: Date | null }>(BEAT, parameters);
    if (!unbroken) await this.recordGap(parameters);
    const upToDate = unbroken && unbroken.last_outage?.getTime() === this.outages.at(-1)?.to;
    if (!upToDate || !this.isCurrent(now)) await this.loadOutages();
    this.lastBeat = now;
  }

  /** The row's lock lets one instance alone record a gap. */
  private recordGap(parameters: string[]): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const now = parameters.slice(0, 1);
      await transaction.query('INSERT INTO heartbeat (at) VALUES ($1) ON CONFLICT DO NOTHING', now);
      await transaction.query('UPDATE heartbeat SET at = at');
      await transaction.query(
        'INSERT INTO outages (began_at, ended_at) SELECT at, $1::timestamptz FROM heartbeat WHERE at < $2::timestamptz',
        parameters,
      );
      await transaction.query('UPDATE heartbeat SET at = GREATEST(at, $1::timestamptz)', now);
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
