import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { RematchesController } from './rematches.controller.js';
import { RematchesService } from './rematches.service.js';

@Module({ imports: [GamesModule], controllers: [RematchesController], providers: [RematchesService] })
export class RematchesModule {}
