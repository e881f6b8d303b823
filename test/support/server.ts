import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Api, type Json } from './api.js';
import { cleanEnv, makimono } from './cli.js';
import { type Backend, createStore, type Store } from './store.js';
import type { TestClock } from './test-clock.js';

export interface ServerOptions {
  backend?: Backend;
  /** To share another server's. Without it, the server gets an empty one, which goes with `dispose`. */
  store?: Store;
  env?: Record<string, string>;
  /** Without it, the server runs on real time. */
  clock?: TestClock;
}

/** The built service, in a child process on a free loopback port. */
export class TestServer {
  url = '';
  /** All that it has logged, over every restart. */
  log = '';
  store!: Store;
  /** A caller with no token. */
  readonly api = new Api(this);
  private child: ChildProcess | undefined;
  private calls = 0;

  constructor(readonly options: ServerOptions = {}) {}

  static async start(options: ServerOptions = {}) {
    const server = new TestServer(options);
    await server.start();
    return server;
  }

  get running() {
    return this.child !== undefined;
  }

  /** After a stop, it comes back on the same port and store. */
  async start(moreEnv: Record<string, string> = {}) {
    const { backend, clock, env } = this.options;
    this.store ??= this.options.store ?? (await createStore(backend));
    const port = this.url ? new URL(this.url).port : '0';
    const time = clock && { TEST_TIME: String(clock.now) };
    const child = fork(join(__dirname, 'server-main.js'), {
      env: cleanEnv({ PORT: port, RATE_LIMITS: 'off', ...this.store.env, ...time, ...env, ...moreEnv }),
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.setMaxListeners(0).stderr!.on('data', (chunk) => (this.log += chunk));
    this.url = await new Promise((resolve, reject) => {
      child.once('message', (message: Json) => resolve(message.url));
      child.once('close', () => reject(new Error(`The server did not start:\n${this.log.slice(-3000)}`)));
    });
    this.child = child.once('exit', () => (this.child = undefined));
    clock?.drive(this);
  }

  /** Resolves with the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (!this.child) return null;
    const closed = once(this.child, 'close');
    this.child.kill(signal);
    return (await closed)[0] as number | null;
  }

  async restart(signal: NodeJS.Signals = 'SIGTERM') {
    await this.stop(signal);
    await this.start();
  }

  async dispose() {
    await this.stop('SIGKILL');
    if (!this.options.store) await this.store?.drop();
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

  /** One pass of every background job. */
  runJobs() {
    return this.call('runJobs');
  }

  /** Runs `makimono` on this server's database. */
  cli(...args: string[]) {
    return makimono(args, { ...this.store.env, ...this.options.env });
  }

  call(call: string, ...args: unknown[]): Promise<Json> {
    const [child, id] = [this.child!, ++this.calls];
    return new Promise((resolve, reject) => {
      const hear = (message: Json) => {
        if (message.id !== id) return;
        child.off('message', hear);
        if (message.error) reject(new Error(message.error));
        else resolve(message.result);
      };
      child.on('message', hear).send({ id, call, args });
    });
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
