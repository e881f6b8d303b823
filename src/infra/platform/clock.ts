import { setTimeout as sleep } from 'node:timers/promises';

/** The service's only source of the time of day, so that tests can live through weeks in seconds. */
export class Clock {
  /** Milliseconds since 1970. */
  now(): number {
    return Date.now();
  }

  date(): Date {
    return new Date(this.now());
  }

  /** For a wait whose only purpose is that time passes, which a test can then jump over. */
  wait(ms: number): Promise<void> {
    return sleep(ms);
  }
}
