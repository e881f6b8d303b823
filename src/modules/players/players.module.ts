import { Module } from '@nestjs/common';
import { PushModule } from '../../infra/push/push.module.js';
import { Allowances } from './allowances.js';
import { Authenticator } from './authenticator.js';
import { PlayerContacts } from './player-contacts.js';
import { PlayerDirectory } from './player-directory.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';

@Module({
  imports: [PushModule],
  controllers: [PlayersController],
  providers: [Allowances, Authenticator, PlayerContacts, PlayerDirectory, PlayersService],
  exports: [Allowances, Authenticator, PlayerContacts, PlayerDirectory, PlayersService],
})
export class PlayersModule {}
