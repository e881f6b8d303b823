import 'reflect-metadata';
import { type DynamicModule, Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module.js';
import { BackupsModule } from './backups/backups.module.js';
import { BotsModule } from './bots/bots.module.js';
import { ChatModule } from './chat/chat.module.js';
import { ClocksModule } from './clocks/clocks.module.js';
import { DecksModule } from './decks/decks.module.js';
import { GamesModule } from './games/games.module.js';
import { HealthModule } from './health/health.module.js';
import { HttpModule } from './http/http.module.js';
import { LimitsModule } from './limits/limits.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { NoticesModule } from './notices/notices.module.js';
import { OperatorTasks } from './operator/operator-tasks.js';
import { Background } from './platform/background.js';
import { Clock } from './platform/clock.js';
import { LOG, type Log } from './platform/log.js';
import { PublicUrl } from './platform/public-url.js';
import { SETTINGS, type Settings } from './platform/settings.js';
import { PlayersModule } from './players/players.module.js';
import { RematchesModule } from './rematches/rematches.module.js';
import { ReplaysModule } from './replays/replays.module.js';
import { Database } from './store/database.js';
import { StoreModule } from './store/store.module.js';
import { StreamsModule } from './streams/streams.module.js';
import { WebModule } from './web/web.module.js';

/** What the process hands to the modules. */
export interface Surroundings {
  readonly settings: Settings;
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Log;
}

@Module({
  imports: [
    StoreModule,
    HttpModule,
    PlayersModule,
    GamesModule,
    RematchesModule,
    StreamsModule,
    ChatModule,
    ClocksModule,
    BotsModule,
    ReplaysModule,
    DecksModule,
    AccountsModule,
    NoticesModule,
    LimitsModule,
    BackupsModule,
    HealthModule,
    MetricsModule,
    WebModule,
  ],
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
