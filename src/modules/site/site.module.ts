import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { GamesModule } from '../games/games.module.js';
import { PicturesModule } from '../pictures/pictures.module.js';
import { PlayersModule } from '../players/players.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { guideLostVisitors } from './lost-visitors.js';
import { MessagesController } from './messages.controller.js';
import { Previews } from './previews.js';
import { ShownElsewhere } from './shown-elsewhere.js';
import { serveFiles } from './site.js';

/** Serves the browser client. Its files are no part of the API, so they have no controller. */
@Module({
  imports: [GamesModule, PicturesModule, PlayersModule, TournamentsModule],
  controllers: [MessagesController],
  providers: [Previews, ShownElsewhere],
})
export class SiteModule implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly elsewhere: ShownElsewhere,
  ) {}

  onModuleInit(): void {
    // An operator's command that runs without a server has no adapter.
    const adapter = this.host.httpAdapter as HttpAdapterHost['httpAdapter'] | null;
    const fastify = adapter?.getInstance<FastifyInstance>();
    if (!fastify) return;
    guideLostVisitors(fastify);
    void fastify.register(async (site) => {
      await serveFiles(site);
      this.elsewhere.addTo(site);
    });
  }
}
