import { Module } from '@nestjs/common';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ChatNews } from './chat-news.js';
import { EndNews } from './end-news.js';
import { GameStreams } from './game-streams.js';
import { OpenStreams } from './open-streams.js';
import { StreamsController } from './streams.controller.js';
import { TurnStreams } from './turn-streams.js';
import { TurnWatchers } from './turn-watchers.js';

@Module({
  imports: [GamesModule, PlayersModule, ChatModule],
  controllers: [StreamsController],
  providers: [ChatNews, EndNews, GameStreams, OpenStreams, TurnStreams, TurnWatchers],
  exports: [GameStreams, OpenStreams, TurnStreams],
})
export class StreamsModule {}
