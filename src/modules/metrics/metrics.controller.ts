import { Controller, Get, Headers, Inject, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { say } from '../../domain/messages/message.js';
import { Problem } from '../../infra/http/problem.js';
import { sameSecret } from '../../infra/platform/secrets.js';
import { SETTINGS, type Settings } from '../../infra/platform/settings.js';
import { Metrics } from './metrics.js';

/** The operator's, and no part of the players' API. */
@ApiExcludeController()
@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get()
  @RouteConfig({ access: 'public' })
  async scrape(@Res() reply: FastifyReply, @Headers('authorization') authorization = ''): Promise<void> {
    const { METRICS_TOKEN } = this.settings;
    if (!METRICS_TOKEN) throw new Problem('route-not-found', say('access.metricsOff'));
    const given = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
    if (!sameSecret(given, METRICS_TOKEN)) {
      throw new Problem('unauthenticated', say('access.metricsToken'));
    }
    await reply.type(this.metrics.contentType).send(await this.metrics.scrape());
  }
}
