import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { MoveChooser } from './move-chooser.js';
import { BotShares } from './bot-shares.js';
import { BotTurns } from './bot-turns.js';
import { ReviewRunner } from './review-runner.js';
import { ReviewsController } from './reviews.controller.js';
import { ReviewsService } from './reviews.service.js';
import { SeatHistories } from './seat-histories.js';
import { Workers } from './workers.js';

@Module({
  imports: [GamesModule],
  controllers: [ReviewsController],
  providers: [MoveChooser, BotShares, BotTurns, ReviewRunner, ReviewsService, SeatHistories, Workers],
  exports: [BotTurns],
})
export class BotsModule {}
