// The built service in a process of its own, with a clock and a database that the test can reach.
import { subscribe } from 'node:diagnostics_channel';
import { startService } from '../../dist/app/service.js';
import { Database } from '../../dist/infra/database/database.js';
import { Background } from '../../dist/infra/platform/background.js';
import { Clock } from '../../dist/infra/platform/clock.js';
import { readSettings } from '../../dist/infra/platform/settings.js';
import { Uptime } from '../../dist/infra/uptime/uptime.js';
import { Workers } from '../../dist/modules/bots/workers.js';
import { DeadlineSweep } from '../../dist/modules/clocks/deadline-sweep.js';
import { DealSource } from '../../dist/modules/games/deal-source.js';
import { ProjectionRunner } from '../../dist/modules/games/projections/projection-runner.js';
import { WaitingRequests } from '../../dist/modules/games/waiting/waiting-requests.js';
import { Dispatcher } from '../../dist/modules/notices/dispatcher.js';
import { seededDeals } from './seeded-deals.js';
import { skipTime } from './skipped-time.js';

let clock, service, resumeBeats;

const routes = [];
subscribe('fastify.initialization', ({ fastify }) =>
  fastify.addHook('onRoute', (route) => routes.push(route)),
);

const calls = {
  async start(env) {
    routes.length = 0;
    clock = new Clock();
    if (env.TEST_TIME) calls.setTime(Number(env.TEST_TIME));
    service = await startService(readSettings(env), clock);
    calls.setBotEffort(0.1);
    // A file that adds to the service, and may give the test calls of its own.
    if (env.TEST_EXTENSION) Object.assign(calls, (await import(env.TEST_EXTENSION)).default(service.app));
    return service.url;
  },
  stop: () => service.stop(),
  /** So that a stop waits for no client, and for no receiver of a webhook. */
  cutOff() {
    service.app.getHttpServer().closeAllConnections();
    skipTime(60_000);
  },
  setBotEffort: (effort) => void (service.app.get(Workers).effort = effort),
  setTime(time) {
    clock.now = clock.fromDatabase = () => time;
    clock.msSince = () => 0;
    resumeBeats?.();
  },
  /** Until the next `setTime`. */
  async pauseBeats() {
    const uptime = service.app.get(Uptime);
    const resumed = new Promise((resolve) => (resumeBeats = resolve)).then(() => delete uptime.beat);
    uptime.beat = () => resumed.then(() => uptime.beat());
    await uptime.beating?.catch(() => undefined);
  },
  dealFor: (test) => void Object.assign(service.app.get(DealSource), seededDeals(test)),
  skipTime,
  skipWaits: (skips) => void (clock.wait = skips ? async (ms) => skipTime(ms) : Clock.prototype.wait),
  routes: () => routes.map(({ method, url, config }) => ({ method, url, access: config?.access })),
  waitingRequests: () => service.app.get(WaitingRequests).count,
  beat: () => service.app.get(Uptime).beat(),
  sweep: () => service.app.get(DeadlineSweep).sweep(),
  async announce() {
    await calls.sweep();
    const runner = service.app.get(ProjectionRunner);
    // A regular pass that holds a lease makes a step pass that projection over, and may then go on to its next page.
    for (let pass; pass !== runner.job.running; await pass) {
      pass = runner.job.running;
      while (await runner.step());
    }
    service.app.get(Dispatcher).wake();
  },
  /** Waits for the passes and the senders that are under way, at whatever time they took their leases. */
  async finishNotices() {
    const dispatcher = service.app.get(Dispatcher);
    await Promise.all([service.app.get(ProjectionRunner).job.running, dispatcher.job.running]);
    await Promise.all(dispatcher.lanes.flatMap(({ running }) => [...running]));
  },
  runJobs: () => service.app.get(Background).runAll(),
  sql: (text, parameters) => service.app.get(Database).query(text, parameters),
};

process.on('message', async ({ id, call, args }) => {
  try {
    process.send({ id, result: await calls[call](...args) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});
process.on('SIGTERM', () => service.stop().then(() => process.exit(0)));
process.on('disconnect', () => process.exit(1));
process.send({ loaded: true });
