import { Inject, Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../domain/time.js';
import { Database } from '../database/database.js';
import { databaseFacts } from '../database/facts.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { LOG, type Log } from '../platform/log.js';
import { Overloaded } from '../platform/overloaded.js';
import { type Beat, HeartbeatRow } from './heartbeat-row.js';
import {
  follows,
  judgeTime,
  MACHINE_TOLERANCE_MS,
  OUTAGE_MS,
  type Readings,
  type SharedTime,
  type Span,
  TOLERANCE_MS,
} from './judge-time.js';
import { Outages } from './outages.js';

const BEAT_MS = 1000;
/** A beat is tried again if it was slow, or another instance recorded a break at the same moment. */
const MAX_ATTEMPTS = 6;
const FIRST_GUESS_MS = 10 * MINUTE_MS;
/** A slower reading of the database's clock is taken again, before any clock is set by it alone. */
const QUICK_MS = 30;
const MAX_READINGS = 5;

type Reading = Pick<Readings, 'database' | 'latencyMs'> & { readonly takenAt: number };

/**
 * The heartbeat. It sets this instance's clock, shows that moves can be stored, and records as an
 * outage any time in which they could not.
 */
@Injectable()
export class Uptime {
  private beating: Promise<void> | undefined;
  /** The last beat that was stored, and how far the clock may have been off after it. */
  private last: (Beat & { readonly errorMs: number }) | undefined;
  /** The stretch of time that the service's clock last jumped over, forward or back. */
  private skipped: Span | undefined;
  private refusal: { readonly error: unknown; readonly at: number } | undefined;
  /** When this instance wrote the database's very first beat, if it did. */
  private createdAt = -Infinity;
  private isMachineOff = false;
  private hasWaitedForOthers = false;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly row: HeartbeatRow,
    private readonly outages: Outages,
    @Inject(LOG) private readonly log: Log,
    background: Background,
  ) {
    background.every('heartbeat', BEAT_MS, () => this.beat());
  }

  /** If false, the time may be wrong, or an outage unrecorded: `beat` before charging anyone time. */
  isCurrent(now: number): boolean {
    const { last } = this;
    if (!last || this.database.writeBlock || !this.clock.isSteady) return false;
    return Math.abs(now - last.at) <= OUTAGE_MS && now < (last.skewUntil ?? Infinity) - OUTAGE_MS;
  }

  /** Throws unless a move could be stored now. */
  beat(): Promise<void> {
    return (this.beating ??= this.beatUntilCurrent().finally(() => (this.beating = undefined)));
  }

  /** The wait for a frozen database is itself an outage, which only the next beat can record. */
  private async beatUntilCurrent(): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if ((await this.tryBeat()) && this.isCurrent(this.clock.now())) return;
      // The time is about to jump, and whatever was stored until then would be stamped with the old one.
      const untilJump = (this.last?.skewUntil ?? Infinity) - this.clock.now();
      if (untilJump > 0 && untilJump <= OUTAGE_MS) await this.clock.wait(untilJump + 1);
    }
    throw new Overloaded();
  }

  private async tryBeat(): Promise<boolean> {
    if (this.database.writeBlock) await this.retryWrites();
    const last = await this.row.read();
    let reading = await this.readClock();
    if (!last) {
      this.createdAt = reading.database;
      await this.row.create(reading.database);
      return false;
    }
    let { time, next, isOwn } = this.judge(last, reading);
    if (!isOwn || next.skewMs !== last.skewMs) {
      reading = await this.quickest(reading);
      ({ time, next, isOwn } = this.judge(last, reading));
    }
    const { latencyMs } = reading;
    if (!isOwn && !follows(last, next.at, latencyMs) && (await this.waitedForOthers(next.at))) return false;
    // Until a first beat is stored, reads have no better time than this.
    if (!this.last) this.setClock(next.at - time);
    if (last.diskFull) {
      this.database.writeBlock = 'disk-full';
      return false;
    }
    const epoch = await this.store(last, next, latencyMs);
    if (epoch === null) return false;
    if (epoch !== this.last?.epoch) await this.outages.load();
    if (this.last) this.takeUp(next, time);
    // Beginning with a field gives every beat's object one shape, so that the code of a move stays optimised.
    this.last = { errorMs: latencyMs, ...next, epoch, diskFull: false };
    this.hasWaitedForOthers = false;
    return true;
  }

  private async readClock(): Promise<Reading> {
    const asked = this.clock.monotonic();
    const database = this.clock.fromDatabase((await databaseFacts(this.database)).time.getTime());
    const takenAt = this.clock.monotonic();
    return { database, latencyMs: Math.ceil(takenAt - asked), takenAt };
  }

  private async quickest(best: Reading): Promise<Reading> {
    for (let count = 1; count < MAX_READINGS && best.latencyMs > QUICK_MS; count++) {
      const reading = await this.readClock();
      if (reading.latencyMs < best.latencyMs) best = reading;
    }
    return best;
  }

  /** `time` is this instance's. It counts unless a break that another instance recorded has moved the time. */
  private judge(last: Beat, reading: Reading): { time: number; next: SharedTime; isOwn: boolean } {
    const time = this.clock.now();
    const known = this.last;
    const isOwn = known !== undefined && (known.epoch === last.epoch || follows(last, time, known.errorMs));
    const next = judgeTime(last, {
      database: reading.database + this.clock.msSince(reading.takenAt),
      latencyMs: reading.latencyMs,
      own: isOwn ? { time, errorMs: known.errorMs } : null,
      undoesJump: (database) => this.undoesJump(database),
    });
    return { time, next, isOwn };
  }

  /**
   * With no time of its own, an instance cannot tell an outage from a jump of the database's clock.
   * Unless the machine's date bears that clock out, it first lets any instance that can tell have its say.
   */
  private async waitedForOthers(time: number): Promise<boolean> {
    const machine = this.clock.now() + this.clock.machineAheadMs;
    if (this.hasWaitedForOthers || Math.abs(machine - time) <= MACHINE_TOLERANCE_MS) return false;
    this.hasWaitedForOthers = true;
    await this.clock.wait(OUTAGE_MS);
    return true;
  }

  /** The new epoch; null if another instance was quicker. */
  private async store(last: Beat, next: SharedTime, latencyMs: number): Promise<number | null> {
    const tookUpJump = last.skewUntil !== null && next.skewUntil === null && next.at >= last.skewUntil;
    const isOutage = next.at > last.at + (tookUpJump ? 0 : OUTAGE_MS);
    const isRewind = next.at < last.at - TOLERANCE_MS - latencyMs;
    if (!isOutage && !isRewind && next.skewMs === last.skewMs) {
      return (await this.row.moveOn(last, next.at)) ? last.epoch : null;
    }
    const kind = isOutage ? 'outage' : isRewind ? 'rewind' : 'skew';
    return (await this.row.recordBreak(last, next, kind)) ? last.epoch + 1 : null;
  }

  /** `time` is what this instance's clock read at the moment that `next` is for. */
  private takeUp(next: SharedTime, time: number): void {
    const [stepMs, wasSkewed] = [next.at - time, Boolean(this.last?.skewMs)];
    if (next.skewMs !== 0 && next.skewMs !== this.last?.skewMs) {
      this.log.warn(
        { byMs: -next.skewMs },
        'the clock of the database jumped, and the service keeps its own time for now',
      );
    } else if (Math.abs(stepMs) > OUTAGE_MS) {
      this.skipped = { from: Math.min(time, next.at), to: Math.max(time, next.at) };
      this.log.warn({ byMs: stepMs }, 'the time of the service jumped to that of the database');
    } else if (wasSkewed && next.skewMs === 0) {
      this.log.info('the clock of the database agrees with the service again');
    }
    this.setClock(stepMs);
  }

  private setClock(byMs: number): void {
    this.clock.adjust(byMs);
    const aheadMs = this.clock.machineAheadMs;
    const isOff = Math.abs(aheadMs) > MACHINE_TOLERANCE_MS;
    if (isOff === this.isMachineOff) return;
    this.isMachineOff = isOff;
    if (isOff) this.log.warn({ aheadMs }, 'the clock of this machine is off, and is not used');
    else this.log.info('the clock of this machine is right again');
  }

  /** A clock that goes back into time that the service never lived through had been fast, and the other way round. */
  private undoesJump(reading: number): boolean {
    const now = this.clock.now();
    const isBackInto = (span?: Span): boolean =>
      span !== undefined && reading < now && span.from <= reading && reading < span.to;
    const isForwardPast = (span?: Span): boolean =>
      span !== undefined && now < span.to && Math.abs(reading - now - (span.to - span.from)) <= OUTAGE_MS;
    // The time of a new database is only a first guess, as on a machine that NTP has yet to set.
    const isFirstGuess = now - this.createdAt < FIRST_GUESS_MS && reading < now;
    return isFirstGuess || isBackInto(this.outages.last) || isForwardPast(this.skipped);
  }

  /** Every refused move asks for a beat, so the database is probed only once for all of a second's. */
  private async retryWrites(): Promise<void> {
    if (this.refusal && this.clock.monotonic() - this.refusal.at < BEAT_MS) throw this.refusal.error;
    const wasFull = this.database.writeBlock === 'disk-full';
    try {
      await this.database.retryWrites();
      if (wasFull) await this.row.setDiskFull(false);
    } catch (error) {
      this.refusal = { error, at: this.clock.monotonic() };
      if (wasFull) await this.row.setDiskFull(true).catch(() => undefined);
      throw error;
    }
  }
}
