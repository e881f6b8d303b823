import 'reflect-metadata';
import { type DynamicModule, Module } from '@nestjs/common';
import { BotsModule } from './bots/bots.module.js';
import { DecksModule } from './decks/decks.module.js';
import { AccountsModule } from './accounts/accounts.module.js';
import { GamesModule } from './games/games.module.js';
import { HealthModule } from './health/health.module.js';
import { HttpModule } from './http/http.module.js';
import { OperatorTasks } from './operator/operator-tasks.js';
import { Background } from './platform/background.js';
import { Clock } from './platform/clock.js';
import { LOG, type Log } from './platform/log.js';
import { PublicUrl } from './platform/public-url.js';
import { SETTINGS, type Settings } from './platform/settings.js';
import { PlayersModule } from './players/players.module.js';
import { Database } from './store/database.js';
import { StoreModule } from './store/store.module.js';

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
    AccountsModule,
    BotsModule,
    DecksModule,
    HealthModule,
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
