import { Module } from '@nestjs/common';
import { DeckReader } from './deck-reader.js';
import { DeckStore } from './deck-store.js';
import { DecksController } from './decks.controller.js';
import { DecksService } from './decks.service.js';

@Module({
  controllers: [DecksController],
  providers: [DeckReader, DeckStore, DecksService],
  exports: [DeckStore, DecksService],
})
export class DecksModule {}
