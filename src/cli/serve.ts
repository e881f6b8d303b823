import type { Service } from '../app/service.js';
import { databaseLocation } from '../infra/database/open-database.js';
import { tuneEngine } from '../infra/platform/tune-engine.js';
import { loadSettings } from './env-file.js';

/** The drain has a limit of its own. This one is for a database that does not let go. */
const STOP_MS = 20_000;

async function exitAfterDrain(service: Service): Promise<never> {
  setTimeout(() => process.exit(1), STOP_MS);
  await service.stop();
  process.exit(0);
}

export async function serve(): Promise<void> {
  const settings = loadSettings();
  tuneEngine();
  const service = await (await import('../app/service.js')).startService(settings);
  // npm passes a terminal's interrupt on a second time, so a repeated signal must not cut the drain short.
  let stopping: Promise<never> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => void (stopping ??= exitAfterDrain(service)));
  const url = settings.PUBLIC_URL ?? service.url;
  console.log(
    [
      `Makimono is listening on ${service.url}`,
      `  Play      ${url}/`,
      `  API docs  ${url}/docs`,
      `  OpenAPI   ${url}/openapi.json`,
      `  Database  ${databaseLocation(settings)}`,
    ].join('\n'),
  );
}
