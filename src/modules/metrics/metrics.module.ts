import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { StreamsModule } from '../streams/streams.module.js';
import { Backlogs } from './backlogs.js';
import { MetricsController } from './metrics.controller.js';
import { Metrics } from './metrics.js';

@Module({
  imports: [GamesModule, StreamsModule],
  controllers: [MetricsController],
  providers: [Backlogs, Metrics],
  exports: [Metrics],
})
export class MetricsModule {}
