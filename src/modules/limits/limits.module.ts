import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { GameCap } from './game-cap.js';
import { RequestLimits } from './request-limits.js';

@Module({ imports: [GamesModule], providers: [GameCap, RequestLimits], exports: [RequestLimits] })
export class LimitsModule {}
