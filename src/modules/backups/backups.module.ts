import { Module } from '@nestjs/common';
import { Database } from '../../infra/database/database.js';
import { OperatorTasks } from '../../infra/platform/operator-tasks.js';
import { dump } from './dump.js';

/** Lets `makimono backup` reach an embedded database while a server holds it. */
@Module({})
export class BackupsModule {
  constructor(database: Database, tasks: OperatorTasks) {
    tasks.register('backup', (_args, output) => dump(database, output));
  }
}
