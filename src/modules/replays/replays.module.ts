import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { AuditsController } from './audits.controller.js';
import { DatabaseAudit } from './database-audit.js';
import { RecordListsController } from './record-lists.controller.js';
import { RecordLists } from './record-lists.js';
import { RecordMemory } from './record-memory.js';
import { RecordWorkers } from './record-workers.js';
import { RecordsController } from './records.controller.js';
import { ReplaysController } from './replays.controller.js';
import { SigningKeys } from './signing-keys.js';
import { StoredRecords } from './stored-records.js';
import { StoredReplays } from './stored-replays.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [ReplaysController, RecordsController, RecordListsController, AuditsController],
  providers: [
    DatabaseAudit,
    RecordLists,
    RecordMemory,
    RecordWorkers,
    SigningKeys,
    StoredRecords,
    StoredReplays,
  ],
  exports: [SigningKeys],
})
export class ReplaysModule {}
