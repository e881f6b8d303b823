import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ChatLog } from './chat-log.js';
import { ChatController } from './chat.controller.js';
import { ChatService } from './chat.service.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [ChatController],
  providers: [ChatLog, ChatService],
  exports: [ChatLog],
})
export class ChatModule {}
