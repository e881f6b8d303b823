import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { BlocksController } from './blocks.controller.js';
import { QuickGamesController } from './quick-games.controller.js';
import { QuickGames } from './quick-games.js';
import { QuickPools } from './quick-pools.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [QuickGamesController, BlocksController],
  providers: [QuickGames, QuickPools],
})
export class MatchmakingModule {}
