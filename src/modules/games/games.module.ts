import { Module } from '@nestjs/common';
import { EventWriter } from '../../infra/event-store/event-writer.js';
import { DecksModule } from '../decks/decks.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CardLists } from './card-lists.js';
import { DealSource } from './deal-source.js';
import { EventPages } from './event-pages.js';
import { EndedGames } from './feed/ended-games.js';
import { FeedController } from './feed/feed.controller.js';
import { Feed } from './feed/feed.js';
import { GameCommands } from './game-commands.js';
import { GameHistory } from './game-history.js';
import { GameIndex } from './game-index.js';
import { GameLists } from './game-lists.js';
import { GameLoader } from './game-loader.js';
import { GameRepairs } from './game-repairs.js';
import { GameScenes } from './game-scenes.js';
import { GameTitles } from './game-titles.js';
import { GameViews } from './game-views.js';
import { IdempotentViews } from './idempotent-views.js';
import { LobbyController } from './lobby.controller.js';
import { LobbyService } from './lobby.service.js';
import { NewTerms } from './new-terms.js';
import { PacedReads } from './paced-reads.js';
import { PlayController } from './play.controller.js';
import { PlayService } from './play.service.js';
import { PlayerCommands } from './player-commands.js';
import { ProjectionLedger } from './projections/projection-ledger.js';
import { ProjectionRunner } from './projections/projection-runner.js';
import { Projector } from './projections/projector.js';
import { Rebuild } from './projections/rebuild.js';
import { Challenges } from './reservations/challenges.js';
import { ReservationsController } from './reservations/reservations.controller.js';
import { Reservations } from './reservations/reservations.js';
import { RulesetsController } from './rulesets.controller.js';
import { GameWaits } from './waiting/game-waits.js';
import { WaitingRequests } from './waiting/waiting-requests.js';

const shared = [
  CardLists,
  DealSource,
  EndedGames,
  Feed,
  GameCommands,
  GameHistory,
  GameIndex,
  GameLists,
  GameLoader,
  IdempotentViews,
  GameScenes,
  GameViews,
  GameWaits,
  LobbyService,
  NewTerms,
  PacedReads,
  PlayerCommands,
  PlayService,
  ProjectionRunner,
  Reservations,
  WaitingRequests,
];

@Module({
  imports: [DecksModule, PlayersModule],
  controllers: [RulesetsController, LobbyController, ReservationsController, PlayController, FeedController],
  providers: [
    ...shared,
    Challenges,
    EventPages,
    EventWriter,
    GameRepairs,
    GameTitles,
    ProjectionLedger,
    Projector,
    Rebuild,
  ],
  exports: shared,
})
export class GamesModule {}
