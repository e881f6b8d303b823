import { readSettings } from '../platform/settings.js';
import { databaseLocation } from '../store/open-database.js';

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const service = await (await import('../service.js')).startService(settings);
  // npm passes a terminal's interrupt on a second time, so a repeated signal must not cut the drain short.
  let stopping: Promise<never> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => void (stopping ??= service.stop().then(() => process.exit(0))));
  }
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
