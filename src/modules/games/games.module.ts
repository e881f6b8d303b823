import { Module } from '@nestjs/common';
import { DecksModule } from '../decks/decks.module.js';
import { PlayersModule } from '../players/players.module.js';
import { GameCommands } from './game-commands.js';
import { GameLists } from './game-lists.js';
import { GameLoader } from './game-loader.js';
import { GameViews } from './game-views.js';
import { LobbyController } from './lobby.controller.js';
import { LobbyService } from './lobby.service.js';
import { NewTerms } from './new-terms.js';
import { PlayController } from './play.controller.js';
import { PlayService } from './play.service.js';
import { PlayerCommands } from './player-commands.js';
import { Rebuild } from './rebuild.js';
import { RulesetsController } from './rulesets.controller.js';

const shared = [GameCommands, GameLists, GameLoader, GameViews, LobbyService, PlayerCommands];

@Module({
  imports: [DecksModule, PlayersModule],
  controllers: [RulesetsController, LobbyController, PlayController],
  providers: [...shared, NewTerms, PlayService, Rebuild],
  exports: shared,
})
export class GamesModule {}
