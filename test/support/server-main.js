// The built service in a process of its own, with a clock and a database that the test can reach.
import { subscribe } from 'node:diagnostics_channel';
import { startService } from '../../dist/app/service.js';
import { Database } from '../../dist/infra/database/database.js';
import { Uptime } from '../../dist/infra/database/uptime.js';
import { Background } from '../../dist/infra/platform/background.js';
import { Clock } from '../../dist/infra/platform/clock.js';
import { readSettings } from '../../dist/infra/platform/settings.js';
import { DeadlineSweep } from '../../dist/modules/clocks/deadline-sweep.js';
import { ProjectionRunner } from '../../dist/modules/games/projections/projection-runner.js';
import { Dispatcher } from '../../dist/modules/notices/dispatcher.js';

const clock = new Clock();
const setTime = (time) => void (clock.now = () => time);
if (process.env.TEST_TIME) setTime(Number(process.env.TEST_TIME));

const routes = [];
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', (route) => routes.push(route)),
);

const service = await startService(readSettings(process.env), clock);
const calls = {
  setTime,
  routes: () => routes.map(({ method, url, config }) => ({ method, url, access: config?.access })),
  beat: () => service.app.get(Uptime).beat(),
  sweep: () => service.app.get(DeadlineSweep).sweep(),
  async announce() {
    await calls.sweep();
    while (await service.app.get(ProjectionRunner).step());
    service.app.get(Dispatcher).wake();
  },
  runJobs: () => service.app.get(Background).runAll(),
  sql: (text, parameters) => service.app.get(Database).query(text, parameters),
};
// A file that adds to the service, and may give the test calls of its own.
if (process.env.TEST_EXTENSION)
  Object.assign(calls, (await import(process.env.TEST_EXTENSION)).default(service.app));

process.on('message', async ({ id, call, args }) => {
  try {
    process.send({ id, result: await calls[call](...args) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});
process.on('SIGTERM', () => service.stop().then(() => process.exit(0)));
process.on('disconnect', () => process.exit(1));
process.send({ url: service.url });
