import { Api, type Json } from './api.js';
import { makimono } from './cli.js';
import { type Backend, createStore, type Store } from './store.js';
import type { TestClock } from './test-clock.js';
import { worker } from './worker.js';
import type { ServerProcess } from './worker/server-process.js';

export interface ServerOptions {
  backend?: Backend;
  /** To share another server's. Without it, the server gets an empty one, which goes with `dispose`. */
  store?: Store;
  env?: Record<string, string>;
  /** Without it, the server runs on real time. */
  clock?: TestClock;
}

/** Those of this test file that have been started. */
const servers = new Set<TestServer>();
const runningServers = () => [...servers].filter((server) => server.running);

/** The built service, in a child process on a free loopback port. */
export class TestServer {
  url = '';
  /** All that it has logged, over every restart. */
  log = '';
  store!: Store;
  /** A caller with no token. */
  readonly api = new Api(this);
  private process: ServerProcess | undefined;
  private readonly used = new Set<ServerProcess>();

  constructor(readonly options: ServerOptions = {}) {}

  static async start(options: ServerOptions = {}) {
    const server = new TestServer(options);
    await server.start();
    return server;
  }

  get running() {
    return this.process?.running === true;
  }

  /** After a stop, it comes back on the same port and store. */
  async start(moreEnv: Record<string, string> = {}) {
    const { backend, clock, env } = this.options;
    const child = worker.ServerProcess.take({ ...env, ...moreEnv }, this.used);
    this.used.add(child);
    try {
      this.store ??= this.options.store ?? (await createStore(backend));
      const port = this.url ? new URL(this.url).port : '0';
      const time = clock && { TEST_TIME: String(clock.now) };
      const settings = {
        PORT: port,
        RATE_LIMITS: 'off',

        ...this.store.env,
        ...time,
        ...env,
        ...moreEnv,
      };
      this.url = await child.start(settings, (text) => (this.log += text));
    } catch (error) {
      await child.kill('SIGKILL');
      throw new Error(`The server did not start:\n${this.log.slice(-3000)}`, { cause: error });
    }
    this.process = child;
    servers.add(this);
    clock?.drive(this);
    // A lone instance jumps over the wait that outlasts its caches. Another instance's would not have aged.
    const instances = runningServers().filter((server) => server.store === this.store);
    await Promise.all(instances.map((server) => server.call('skipWaits', instances.length === 1)));
  }

  /** It drains, as on SIGTERM. With a signal, that is really sent, and the answer is the exit code. */
  async stop(signal?: NodeJS.Signals) {
    const child = this.letGo();
    return (await (signal ? child?.kill(signal) : child?.stop())) ?? null;
  }

  async restart(signal?: NodeJS.Signals) {
    await this.stop(signal);
    await this.start();
  }

  async dispose() {
    await this.letGo()?.discard();
    if (!this.options.store) await this.store?.drop();
  }

  private letGo() {
    const child = this.running ? this.process : undefined;
    this.process = undefined;
    return child;
  }

  player(name?: string) {
    return this.api.signUp(name);
  }

  players(count: number) {
    return Promise.all(Array.from({ length: count }, (_, index) => this.player(`Player ${index}`)));
  }

  /** Runs on the server's own connection, so it reaches the embedded database too. */
  sql(text: string, parameters: unknown[] = []): Promise<Json[]> {
    return this.call('sql', text, parameters);
  }

  /** Bots and reviews make a tenth of their play-outs, unless this is called. It lasts until the next start. */
  thinkAtFullLength() {
    return this.call('setBotEffort', 1);
  }

  /** One pass of every background job. */
  runJobs() {
    return this.call('runJobs');
  }

  /** Runs `makimono` on this server's database. */
  cli(...args: string[]) {
    return makimono(args, { ...this.store.env, ...this.options.env });
  }

  call(call: string, ...args: unknown[]): Promise<Json> {
    return this.process!.call(call, ...args);
  }
}

/** A server for the tests of the enclosing `describe`. */
export function useServer(options: ServerOptions = {}) {
  const server = new TestServer(options);
  beforeAll(() => server.start());
  afterAll(() => server.dispose());
  return server;
}

/** Two instances on one PostgreSQL database, for use inside `describeWithPostgres`. */
export function useTwoInstances(options: ServerOptions = {}) {
  const first = useServer({ ...options, backend: 'postgres' });
  const second = new TestServer({ ...options });
  beforeAll(() => {
    second.options.store = first.store;
    return second.start();
  });
  afterAll(() => second.dispose());
  return [first, second] as const;
}
