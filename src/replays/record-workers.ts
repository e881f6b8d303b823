import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Piscina } from 'piscina';
import { Problem } from '../http/problem.js';
import { Overloaded } from '../platform/overloaded.js';
import { acceptsGzip } from './compression.js';
import type { RecordJob, RecordTask, Refused } from './record-worker.js';

const THREADS = 2;
const MAX_JOBS = 64;
const IDLE_MS = 60_000;
/** From joining the queue. The largest game takes a few seconds. */
const JOB_TIMEOUT_MS = 60_000;

/** Audits and replays, away from the thread that answers moves. The threads start when first needed. */
@Injectable()
export class RecordWorkers implements OnApplicationShutdown {
  private pool: Piscina<RecordTask, Uint8Array | Refused> | undefined;

  /** Does the job, and sends its JSON as the answer. */
  async answer(reply: FastifyReply, job: RecordJob, input: Uint8Array): Promise<void> {
    const gzip = acceptsGzip(reply);
    const outcome = await this.run({ job, input, gzip });
    if ('code' in outcome) throw new Problem(outcome.code, outcome.detail);
    if (gzip) reply.header('content-encoding', 'gzip');
    const body = Buffer.from(outcome.buffer, outcome.byteOffset, outcome.byteLength);
    void reply.type('application/json; charset=utf-8').send(body);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  private async run(task: RecordTask): Promise<Uint8Array | Refused> {
    this.pool ??= new Piscina({
      filename: new URL('./record-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      niceIncrement: 10,
    });
    if (this.pool.queueSize >= MAX_JOBS) throw new Overloaded();
    const signal = AbortSignal.timeout(JOB_TIMEOUT_MS);
    return this.pool.run(task, { signal }).catch((error: unknown) => {
      throw signal.aborted ? new Overloaded() : error;
    });
  }
}
