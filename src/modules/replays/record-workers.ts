import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Piscina } from 'piscina';
import { Problem } from '../../infra/http/problem.js';
import { FairQueue } from '../../infra/platform/fair-queue.js';
import { Overloaded } from '../../infra/platform/overloaded.js';
import { acceptsGzip } from './compression.js';
import { RecordMemory } from './record-memory.js';
import type { RecordJob, RecordTask, Refused } from './record-worker.js';
import type { StoredGame } from './stored-game-fault.js';

const THREADS = 2;
/** Nobody's jobs take both threads, or more than half of the queue. */
const JOBS = { running: THREADS, runningEach: 1, held: 64, heldEach: 32 };
const IDLE_MS = 60_000;
/** From joining the queue. The largest game takes a few seconds. */
const JOB_TIMEOUT_MS = 60_000;

/** Audits and replays of uploaded records, away from the thread that answers moves. The threads start when first needed. */
@Injectable()
export class RecordWorkers implements OnApplicationShutdown {
  private readonly queue = new FairQueue(JOBS);
  private started: Piscina<RecordTask | StoredGame, unknown> | undefined;

  constructor(private readonly memory: RecordMemory) {}

  /** Does the job, and sends its JSON as the answer. */
  async answer(reply: FastifyReply, job: RecordJob, input: Uint8Array): Promise<void> {
    const gzip = acceptsGzip(reply);
    const outcome = await this.run(reply.request.holder(), { job, input, gzip });
    this.memory.release(reply.request);
    if ('code' in outcome) throw new Problem(outcome.code, outcome.detail);
    if (gzip) reply.header('content-encoding', 'gzip');
    const body = Buffer.from(outcome.buffer, outcome.byteOffset, outcome.byteLength);
    void reply.type('application/json; charset=utf-8').send(body);
  }

  /** For the operator's audit, which waits its turn however long that takes. */
  faultOf(game: StoredGame): Promise<string | undefined> {
    return this.pool.run(game, { name: 'storedGameFault' }) as Promise<string | undefined>;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.started?.destroy();
  }

  private get pool(): Piscina<RecordTask | StoredGame, unknown> {
    return (this.started ??= new Piscina({
      filename: new URL('./record-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      niceIncrement: 10,
    }));
  }

  private async run(holder: string, task: RecordTask): Promise<Uint8Array | Refused> {
    const signal = AbortSignal.timeout(JOB_TIMEOUT_MS);
    try {
      const work = (): Promise<unknown> => this.pool.run(task, { signal });
      return (await this.queue.run(holder, work, { rank: task.input.length })) as Uint8Array | Refused;
    } catch (error) {
      throw signal.aborted ? new Overloaded() : error;
    }
  }
}
