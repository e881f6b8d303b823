import { Module } from '@nestjs/common';
import { MailModule } from '../../infra/mail/mail.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/games.module.js';
import { NotesModule } from '../notes/notes.module.js';
import { NoticesModule } from '../notices/notices.module.js';
import { PlayersModule } from '../players/players.module.js';
import { AccountMail } from './account-mail.js';
import { AccountController } from './account.controller.js';
import { AddressesController } from './addresses.controller.js';
import { Addresses } from './addresses.js';
import { OperatorCommands } from './operator-commands.js';
import { Removals } from './removals.js';
import { SignIns } from './sign-ins.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';

@Module({
  imports: [NotesModule, PlayersModule, GamesModule, ChatModule, MailModule, NoticesModule],
  controllers: [AccountController, TokensController, AddressesController],
  providers: [Addresses, AccountMail, OperatorCommands, Removals, SignIns, Tokens],
})
export class AccountsModule {}
