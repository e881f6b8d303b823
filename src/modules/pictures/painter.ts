import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Piscina } from 'piscina';
import { etagOf, sendRevalidated } from '../../infra/http/etag.js';
import { FairCache } from '../../infra/platform/fair-cache.js';
import { FairQueue } from '../../infra/platform/fair-queue.js';
import { VERSION } from '../../infra/platform/package-root.js';
import type { PaintJob } from './paint-worker.js';

/** A page can ask for all the faces of a large deck at once. */
const JOBS = { running: 1, runningEach: 1, held: 512, heldEach: 256 };
const CACHE_BYTES = 16 * 1024 * 1024;
/** Each picture is followed by a rest, so that pictures take about a fifth of a core. */
const restMs = (tookMs: number): number => Math.min(4 * tookMs, 140);

export const MEDIA_TYPES = { png: 'image/png', svg: 'image/svg+xml' } as const;

/** A picture is known by all that it shows. So whoever is given one from the cache could have had it painted. */
const keyOf = (job: PaintJob): string => etagOf(VERSION + JSON.stringify(job));

/** Paints in a thread of low priority, which starts with the first picture. */
@Injectable()
export class Painter implements OnApplicationShutdown {
  private readonly queue = new FairQueue(JOBS);
  private readonly cache = new FairCache<Buffer>(CACHE_BYTES);
  private pool: Piscina<PaintJob, Uint8Array> | undefined;

  send(reply: FastifyReply, job: PaintJob, isForAnyone: boolean): Promise<void> {
    // An SVG that is opened by itself is a document.
    reply.header('content-security-policy', "default-src 'none'; frame-ancestors 'none'");
    const etag = keyOf(job);
    const paint = (): Promise<Buffer> => this.paint(job, reply.request.holder(), etag);
    return sendRevalidated(reply, { type: MEDIA_TYPES[job.format], etag, isForAnyone }, paint);
  }

  /** Throws `Overloaded`. */
  async paint(job: PaintJob, holder: string, key = keyOf(job)): Promise<Buffer> {
    return this.cache.get(key) ?? this.queue.run(holder, () => this.paintOnce(job, holder, key), { restMs });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  private async paintOnce(job: PaintJob, holder: string, key: string): Promise<Buffer> {
    const known = this.cache.get(key);
    if (known) return known;
    this.pool ??= new Piscina({
      filename: new URL('./paint-worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: 1,
      niceIncrement: 15,
      // The renderer frees its memory between two turns of the event loop, which a thread that blocks never has.
      atomics: 'disabled',
      env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
    });
    const picture = Buffer.from(await this.pool.run(job));
    this.cache.set(key, picture, holder, picture.length);
    return picture;
  }
}
