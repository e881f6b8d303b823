import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { guideLostVisitors } from './lost-visitors.js';
import { MessagesController } from './messages.controller.js';
import { site } from './site.js';

/** Serves the browser client. Its files are no part of the API, so they have no controller. */
@Module({ controllers: [MessagesController] })
export class SiteModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    // An operator's command that runs without a server has no adapter.
    const adapter = this.host.httpAdapter as HttpAdapterHost['httpAdapter'] | null;
    const fastify = adapter?.getInstance<FastifyInstance>();
    if (!fastify) return;
    guideLostVisitors(fastify);
    void fastify.register(site);
  }
}
