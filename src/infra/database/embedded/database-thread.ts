import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { SECOND_MS } from '../../../domain/time.js';
import { packagePath } from '../../platform/package-root.js';
import { DatabaseUnreachable } from '../failures.js';
import type { Answer, Call, Calls } from './calls.js';
import { hasRoom } from './room.js';

const WATCH_MS = 2 * SECOND_MS;
/** A call that takes this many watches on a full disk has met its end, and would never return. */
const WATCHES_TO_GIVE_UP = 3;

type Outcome = Exclude<Answer, { crash: string }>;

/** One life of the thread that runs PGlite. Being a thread, it can be ended whatever it is doing. */
export class DatabaseThread {
  isAlive = true;
  private readonly worker: Worker;
  private readonly watch: NodeJS.Timeout;
  private pending: { settle(answer: Outcome): void; watches: number } | undefined;

  constructor(private readonly path: string) {
    this.worker = new Worker(packagePath('dist/infra/database/embedded/worker.js'), { workerData: path });
    this.worker.on('message', (answer: Answer) =>
      'crash' in answer ? void this.end(answer.crash) : this.settle(answer),
    );
    this.worker.on('error', (error) => void this.end(error.message));
    this.watch = setInterval(() => this.giveUpIfStuck(), WATCH_MS).unref();
  }

  /** The caller waits for each answer before it asks again. */
  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    if (!this.isAlive) throw new DatabaseUnreachable('The embedded database has stopped');
    const answer = await new Promise<Outcome>((settle) => {
      this.worker.postMessage({ name, args } satisfies Call);
      this.pending = { settle, watches: 0 };
    });
    if ('result' in answer) return answer.result as Awaited<ReturnType<Calls[Name]>>;
    throw Object.assign(new Error(answer.error.message), answer.error);
  }

  /** Whatever was not committed is undone by the recovery at the next opening. */
  async end(message: string): Promise<void> {
    this.isAlive = false;
    clearInterval(this.watch);
    await this.worker.terminate();
    // The code is Postgres's own for a crash, so the outcome counts as unknown.
    this.settle({ error: { message, code: '57P02' } });
  }

  private settle(answer: Outcome): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.settle(answer);
  }

  private giveUpIfStuck(): void {
    // PGlite spins on when room has come back, so a call that has met a full disk stays suspect.
    if (!this.pending || (this.pending.watches === 0 && hasRoom(dirname(this.path)))) return;
    if (++this.pending.watches >= WATCHES_TO_GIVE_UP) void this.end('its disk is full');
  }
}
