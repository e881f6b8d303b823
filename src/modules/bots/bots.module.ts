import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { MoveChooser } from './move-chooser.js';
import { BotTurns } from './bot-turns.js';
import { ReviewsController } from './reviews.controller.js';
import { ReviewsService } from './reviews.service.js';
import { SeatHistories } from './seat-histories.js';
import { Workers } from './workers.js';

@Module({
  imports: [GamesModule],
  controllers: [ReviewsController],
  providers: [MoveChooser, BotTurns, ReviewsService, SeatHistories, Workers],
  exports: [BotTurns],
})
export class BotsModule {}
