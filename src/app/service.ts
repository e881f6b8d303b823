import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { databaseLocation, openDatabase } from '../infra/database/open-database.js';
import { Background } from '../infra/platform/background.js';
import { Clock } from '../infra/platform/clock.js';
import { createLog } from '../infra/platform/log.js';
import { OperatorError } from '../infra/platform/operator-error.js';
import { OperatorTasks } from '../infra/platform/operator-tasks.js';
import { VERSION } from '../infra/platform/package-root.js';
import { localUrl, PublicUrl } from '../infra/platform/public-url.js';
import type { Settings } from '../infra/platform/settings.js';
import { Uptime } from '../infra/uptime/uptime.js';
import { AppModule } from './app.module.js';
import { serveControlSocket } from './control-socket.js';
import { createHttpApp } from './create-http-app.js';

/** How long requests in flight get to finish, once the service is told to stop. */
const DRAIN_MS = 8000;
const IDLE_CHECK_MS = 50;

export interface Service {
  readonly app: NestFastifyApplication;
  /** Where it listens. */
  readonly url: string;
  /** Refuses new requests, finishes those in flight, and closes the database. */
  stop(): Promise<void>;
}

async function listen(app: NestFastifyApplication, { HOST, PORT }: Settings): Promise<number> {
  await app.init();
  await app.listen({ host: HOST, port: PORT, backlog: 4096 }).catch((error: unknown) => {
    const { code, message, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Set another PORT' : message;
    throw new OperatorError(`Cannot listen on HOST ${HOST}, PORT ${PORT}: ${cause}.`);
  });
  return (app.getHttpServer().address() as AddressInfo).port;
}

async function drain(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  // A connection that falls idle after `close` has begun would otherwise be kept alive.
  const idle = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  // A job may be waiting for a slow mail server. Its lease lets the next instance take over.
  await Promise.race([app.get(Background).stop(), sleep(DRAIN_MS, undefined, { ref: false })]);
  await app.close();
  clearInterval(idle);
  clearTimeout(deadline);
}

export async function startService(settings: Settings, clock = new Clock()): Promise<Service> {
  const log = createLog(settings);
  const database = await openDatabase(settings);
  const cleanUps = [() => database.close()];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    const app = await createHttpApp(AppModule.in({ settings, database, clock, log }), settings, log);
    cleanUps.push(() => drain(app));
    // This sets the clock. If the database takes no writes, the heartbeat's job says so, and reads go on.
    await app
      .get(Uptime)
      .beat()
      .catch(() => undefined);
    const port = await listen(app, settings);
    app.get(PublicUrl).listeningOn(port);
    app.get(Background).start();
    if (database.embedded) cleanUps.push(await serveControlSocket(settings.DATA_DIR, app.get(OperatorTasks)));
    const url = localUrl(settings.HOST, port);
    log.info({ version: VERSION, url, database: databaseLocation(settings) }, 'started');
    return {
      app,
      url,
      stop: async () => {
        log.info('draining');
        await stop();
        log.info('stopped');
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
