import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { NotesController } from './notes.controller.js';
import { Notes } from './notes.js';

@Module({ imports: [GamesModule], controllers: [NotesController], providers: [Notes], exports: [Notes] })
export class NotesModule {}
