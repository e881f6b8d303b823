import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { PairingThread } from './pairing-thread.js';
import { ResultsController } from './results.controller.js';
import { Results } from './results.js';
import { TournamentGames } from './tournament-games.js';
import { TournamentRunner } from './tournament-runner.js';
import { TournamentStore } from './tournament-store.js';
import { TournamentViews } from './tournament-views.js';
import { TournamentsController } from './tournaments.controller.js';
import { TournamentsService } from './tournaments.service.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [TournamentsController, ResultsController],
  providers: [
    PairingThread,
    Results,
    TournamentGames,
    TournamentRunner,
    TournamentStore,
    TournamentViews,
    TournamentsService,
  ],
  exports: [TournamentRunner, TournamentStore],
})
export class TournamentsModule {}
