import { Module } from '@nestjs/common';
import { Authenticator } from './authenticator.js';
import { PlayerDirectory } from './player-directory.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';

@Module({
  controllers: [PlayersController],
  providers: [Authenticator, PlayerDirectory, PlayersService],
  exports: [Authenticator, PlayerDirectory],
})
export class PlayersModule {}
