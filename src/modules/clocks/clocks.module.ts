import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module.js';
import { GamesModule } from '../games/games.module.js';
import { DeadlineSweep } from './deadline-sweep.js';
import { GameHolidays } from './game-holidays.js';
import { GameRounds } from './game-rounds.js';
import { HolidaysController } from './holidays.controller.js';
import { HolidaysService } from './holidays.service.js';
import { NudgesController } from './nudges.controller.js';
import { NudgesService } from './nudges.service.js';
import { OutageSweep } from './outage-sweep.js';

@Module({
  imports: [BotsModule, GamesModule],
  controllers: [HolidaysController, NudgesController],
  providers: [DeadlineSweep, GameHolidays, GameRounds, HolidaysService, NudgesService, OutageSweep],
  exports: [GameHolidays],
})
export class ClocksModule {}
