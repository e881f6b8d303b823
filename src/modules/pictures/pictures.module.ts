import { Module } from '@nestjs/common';
import { DecksModule } from '../decks/decks.module.js';
import { GamesModule } from '../games/games.module.js';
import { FacesController } from './faces.controller.js';
import { Faces } from './faces.js';
import { Painter } from './painter.js';
import { SharedPictures } from './shared-pictures.js';
import { TablesController } from './tables.controller.js';

@Module({
  imports: [DecksModule, GamesModule],
  controllers: [TablesController, FacesController],
  providers: [Faces, Painter, SharedPictures],
  exports: [SharedPictures],
})
export class PicturesModule {}
