import { setTimeout as sleep } from 'node:timers/promises';

/** A smaller step of the machine's clock is the everyday work of NTP. */
const STEP_MS = 500;

/**
 * The service's only source of the time of day. Heartbeats set it by the database's clock, and between
 * them it follows the monotonic clock, so the machine's own date has no say. Tests can live through weeks.
 */
export class Clock {
  private offset = this.wall() - this.monotonic();
  private wallOffset = this.offset;

  /** Milliseconds since 1970. */
  now(): number {
    return Math.floor(this.monotonic() + this.offset);
  }

  date(): Date {
    return new Date(this.now());
  }

  /** For a wait whose only purpose is that time passes, which a test can then jump over. */
  wait(ms: number): Promise<void> {
    return sleep(ms);
  }

  /** Moves the time by so much. */
  adjust(ms: number): void {
    this.offset += ms;
    this.wallOffset = this.wall() - this.monotonic();
  }

  /** False if the machine has slept, or its date has been set, since the last adjustment. */
  get isSteady(): boolean {
    return Math.abs(this.wall() - this.monotonic() - this.wallOffset) < STEP_MS;
  }

  /** How far the machine's date is ahead of the service's time. */
  get machineAheadMs(): number {
    return this.wall() - this.now();
  }

  /** Every reading of the database's clock passes here, so that a test can stand in for that clock too. */
  fromDatabase(time: number): number {
    return time;
  }

  /** How much the time of day has moved on since this reading of `monotonic`. */
  msSince(moment: number): number {
    return Math.floor(this.monotonic() - moment);
  }

  monotonic(): number {
    return Number(process.hrtime.bigint()) / 1e6;
  }

  protected wall(): number {
    return Date.now();
  }
}
