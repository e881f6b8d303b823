import { Inject, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import type { Status } from '../../domain/match/terms.js';
import { SECOND_MS } from '../../domain/time.js';
import { Background } from '../../infra/platform/background.js';
import { Clock } from '../../infra/platform/clock.js';
import { VERSION } from '../../infra/platform/package-root.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import type { Commit } from '../games/game.js';
import { OpenStreams } from '../streams/open-streams.js';
import { Backlogs } from './backlogs.js';
import { Instruments } from './instruments.js';

const STATUS_AFTER = new Map<string, Status>([
  ['GameCreated', 'open'],
  ['GameStarted', 'running'],
  ['GameFinished', 'finished'],
  ['GameCancelled', 'cancelled'],
]);

/** Without METRICS_TOKEN nothing is hooked up, so a request costs nothing more. */
@Injectable()
export class Metrics {
  private readonly instruments = new Instruments();
  private readonly enabled: boolean = false;
  readonly contentType: string = this.instruments.registry.contentType;

  constructor(
    private readonly streams: OpenStreams,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly backlogs: Backlogs,
    host: HttpAdapterHost<FastifyAdapter>,
    @Inject(SETTINGS) settings: Settings,
  ) {
    // An operator's command has no HTTP server.
    const adapter = host.httpAdapter as FastifyAdapter | undefined;
    if (!settings.METRICS_TOKEN || !adapter) return;
    collectDefaultMetrics({ register: this.instruments.registry });
    this.instruments.build.set({ version: VERSION }, 1);
    this.enabled = true;
    adapter.getInstance<FastifyInstance>().addHook('onResponse', (request, reply, done) => {
      this.countRequest(request, reply);
      done();
    });
  }

  async scrape(): Promise<string> {
    const { registry, streams, failing, databaseUp, lag, setAside } = this.instruments;
    const backlogs = await this.backlogs.all().catch(() => undefined);
    databaseUp.set(backlogs ? 1 : 0);
    lag.reset();
    for (const backlog of backlogs ?? []) {
      lag.set({ work: backlog.work }, backlog.lagSeconds);
      setAside.set({ work: backlog.work }, backlog.setAside);
    }
    for (const job of this.background.health()) failing.set({ name: job.name }, Number(job.failing));
    this.instruments.clockOffset.set(this.clock.machineAheadMs / SECOND_MS);
    streams.set(this.streams.count);
    return registry.metrics();
  }

  private countRequest(request: FastifyRequest, reply: FastifyReply): void {
    const route = request.routeOptions.url ?? 'none';
    // A stream lasts for minutes, which would drown the latencies.
    if (route.endsWith('/stream') && reply.statusCode === 200) return;
    const labels = { method: request.method, route, status: reply.statusCode };
    this.instruments.requests.observe(labels, reply.elapsedTime / SECOND_MS);
  }

  countCommit({ game, events }: Commit): void {
    if (!this.enabled) return;
    const { ruleset } = game.state.terms;
    this.instruments.events.inc(events.length);
    for (const { type, cause } of events) {
      if (cause?.command.type === 'move') this.instruments.moves.inc({ ruleset, by: cause.by });
      const status = STATUS_AFTER.get(type);
      if (status) this.instruments.games.inc({ ruleset, status });
    }
  }
}
