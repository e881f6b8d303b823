import { NestFactory } from '@nestjs/core';
import type { Database } from '../infra/database/database.js';
import { Clock } from '../infra/platform/clock.js';
import { createLog } from '../infra/platform/log.js';
import { OperatorTasks, type TaskArguments, type TaskOutput } from '../infra/platform/operator-tasks.js';
import type { Settings } from '../infra/platform/settings.js';
import { AppModule } from './app.module.js';

/** Runs a task with all the modules, but with no HTTP server and no background jobs. */
export async function runAlone(
  settings: Settings,
  database: Database,
  name: string,
  args: TaskArguments,
  output: TaskOutput,
): Promise<number> {
  const module = AppModule.in({ settings, database, clock: new Clock(), log: createLog(settings) });
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest reads it as plain data
  const app = await NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });
  try {
    return await app.get(OperatorTasks).run(name, args, output);
  } finally {
    await app.close();
  }
}
