import 'reflect-metadata';
import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from '../infra/database/database.js';
import { DatabaseModule } from '../infra/database/database.module.js';
import { EventStoreModule } from '../infra/event-store/event-store.module.js';
import { HttpModule } from '../infra/http/http.module.js';
import { Background } from '../infra/platform/background.js';
import { Clock } from '../infra/platform/clock.js';
import { LOG, type Log } from '../infra/platform/log.js';
import { OperatorTasks } from '../infra/platform/operator-tasks.js';
import { PublicUrl } from '../infra/platform/public-url.js';
import { SETTINGS, type Settings } from '../infra/platform/settings.js';
import { UptimeModule } from '../infra/uptime/uptime.module.js';
import { AccountsModule } from '../modules/accounts/accounts.module.js';
import { AppsModule } from '../modules/apps/apps.module.js';
import { BackupsModule } from '../modules/backups/backups.module.js';
import { BotsModule } from '../modules/bots/bots.module.js';
import { ChatModule } from '../modules/chat/chat.module.js';
import { ClocksModule } from '../modules/clocks/clocks.module.js';
import { DecksModule } from '../modules/decks/decks.module.js';
import { GamesModule } from '../modules/games/games.module.js';
import { HealthModule } from '../modules/health/health.module.js';
import { LimitsModule } from '../modules/limits/limits.module.js';
import { MatchmakingModule } from '../modules/matchmaking/matchmaking.module.js';
import { MetricsModule } from '../modules/metrics/metrics.module.js';
import { NotesModule } from '../modules/notes/notes.module.js';
import { NoticesModule } from '../modules/notices/notices.module.js';
import { PicturesModule } from '../modules/pictures/pictures.module.js';
import { PlayersModule } from '../modules/players/players.module.js';
import { RatingsModule } from '../modules/ratings/ratings.module.js';
import { RematchesModule } from '../modules/rematches/rematches.module.js';
import { ReplaysModule } from '../modules/replays/replays.module.js';
import { SiteModule } from '../modules/site/site.module.js';
import { SocketModule } from '../modules/socket/socket.module.js';
import { StreamsModule } from '../modules/streams/streams.module.js';
import { TournamentsModule } from '../modules/tournaments/tournaments.module.js';
import { CommitReactions } from './commit-reactions.js';

/** What the process hands to the modules. */
export interface Surroundings {
  readonly settings: Settings;
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Log;
}

@Module({
  imports: [
    DatabaseModule,
    UptimeModule,
    EventStoreModule,
    HttpModule,
    PlayersModule,
    GamesModule,
    RematchesModule,
    MatchmakingModule,
    RatingsModule,
    TournamentsModule,
    StreamsModule,
    ChatModule,
    NotesModule,
    ClocksModule,
    BotsModule,
    ReplaysModule,
    DecksModule,
    PicturesModule,
    AccountsModule,
    AppsModule,
    NoticesModule,
    LimitsModule,
    SocketModule,
    BackupsModule,
    HealthModule,
    MetricsModule,
    SiteModule,
  ],
  providers: [CommitReactions],
})
export class AppModule {
  static in({ settings, database, clock, log }: Surroundings): DynamicModule {
    const providers = [
      { provide: SETTINGS, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Clock, useValue: clock },
      { provide: LOG, useValue: log },
      Background,
      OperatorTasks,
      PublicUrl,
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
