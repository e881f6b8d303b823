import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LimitsModule } from '../limits/limits.module.js';
import { PlayersModule } from '../players/players.module.js';
import { StreamsModule } from '../streams/streams.module.js';
import { FollowLimits } from './follow-limits.js';
import { SocketGames } from './socket-games.js';
import { SocketController } from './socket.controller.js';
import { SocketGateway } from './socket.gateway.js';

@Module({
  imports: [GamesModule, LimitsModule, PlayersModule, StreamsModule],
  controllers: [SocketController],
  providers: [FollowLimits, SocketGames, SocketGateway],
})
export class SocketModule {}
