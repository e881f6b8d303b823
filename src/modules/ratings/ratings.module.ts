import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module.js';
import { Leaderboards } from './leaderboards.js';
import { Opponents } from './opponents.js';
import { Profiles } from './profiles.js';
import { RatingsController } from './ratings.controller.js';

@Module({
  imports: [PlayersModule],
  controllers: [RatingsController],
  providers: [Leaderboards, Opponents, Profiles],
})
export class RatingsModule {}
