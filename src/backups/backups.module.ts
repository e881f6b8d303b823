import { Module } from '@nestjs/common';
import { OperatorTasks } from '../operator/operator-tasks.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../store/database.js';
import { dump } from './dump.js';

/** Lets `makimono backup` reach an embedded database while a server holds it. */
@Module({})
export class BackupsModule {
  constructor(database: Database, clock: Clock, tasks: OperatorTasks) {
    tasks.register('backup', (_args, output) => dump(database, clock, output));
  }
}
