import { Inject, Injectable } from '@nestjs/common';
import { LOG, type Log } from './log.js';

export interface JobHealth {
  readonly name: string;
  /** Whether its last pass failed. */
  readonly failing: boolean;
}

/** Work that repeats. One pass runs at a time. */
export class Job {
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> = Promise.resolve();
  private queued: Promise<void> | undefined;
  private failing = false;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly pass: () => Promise<void>,
    private readonly log: Log,
  ) {}

  get health(): JobHealth {
    return { name: this.name, failing: this.failing };
  }

  /** Asks for a pass soon, if the job is started. */
  wake(): void {
    if (this.timer) void this.runNow();
  }

  /** Resolves after a pass that began after this call. */
  runNow(): Promise<void> {
    this.queued ??= this.running.then(() => {
      this.queued = undefined;
      return this.runPass();
    });
    return (this.running = this.queued);
  }

  start(): void {
    this.timer ??= setInterval(() => this.wake(), this.intervalMs);
    this.wake();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.running;
  }

  // An outage would fill the log, so only the first failure in a row is told, and the recovery.
  private async runPass(): Promise<void> {
    try {
      await this.pass();
      if (this.failing) this.log.info({ job: this.name }, 'job recovered');
      this.failing = false;
    } catch (error) {
      if (!this.failing) this.log.error({ job: this.name, error }, 'job failed');
      this.failing = true;
    }
  }
}

/** The repeating jobs of all modules. Only a serving process starts them; a command does not. */
@Injectable()
export class Background {
  private readonly jobs: Job[] = [];
  private started = false;

  constructor(@Inject(LOG) private readonly log: Log) {}

  /** True between the start of serving and the beginning of the drain. */
  get serving(): boolean {
    return this.started;
  }

  health(): JobHealth[] {
    return this.jobs.map((job) => job.health);
  }

  every(name: string, intervalMs: number, pass: () => Promise<void>): Job {
    const job = new Job(name, intervalMs, pass, this.log);
    this.jobs.push(job);
    return job;
  }

  start(): void {
    this.started = true;
    for (const job of this.jobs) job.start();
  }

  /** One pass of every job, in turn: what a test does after moving the clock. */
  async runAll(): Promise<void> {
    for (const job of this.jobs) await job.runNow();
  }

  async stop(): Promise<void> {
    this.started = false;
    await Promise.all(this.jobs.map((job) => job.stop()));
  }
}
