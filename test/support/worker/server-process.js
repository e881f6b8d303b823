import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NODE_FLAGS } from '../node-flags.js';

const MAX_SPARES = 2;
/** A service that takes longer to stop is waiting for something that its test has left hanging. */
const STOP_MS = 2000;
/** By then the last lines of a stopped service are out, and cannot turn up in the log of the next. */
const LOG_FLUSH_MS = 300;

const spares = [];
const serving = new Set();
/** The test or `describe` block that is running, and how many instances have dealt for it. */
let place;

/**
 * A child process that runs the built service. Loading the service's code takes longer than most test
 * files do, so a process whose service has stopped is kept as a spare, and starts another later.
 */
export class ServerProcess {
  #child;
  #loaded;
  #quietAt = 0;
  #reusable;
  #ended;
  #calls = 0;
  #pending = new Map();
  #onLog = (text) => process.stderr.write(text);

  /** A spare or a new one, but none of `used`: a restart must find nothing left over in memory. */
  static take({ NODE_OPTIONS, TEST_EXTENSION }, used) {
    // What these two load stays loaded.
    if (NODE_OPTIONS || TEST_EXTENSION) return new ServerProcess({ NODE_OPTIONS, reusable: false });
    const index = spares.findIndex((spare) => !used.has(spare));
    return index < 0 ? new ServerProcess({ reusable: true }) : spares.splice(index, 1)[0].#holdOpen(true);
  }

  /** From now on, every service deals the cards that belong to this place in the test file. */
  static async reach(name, number) {
    place = { name, number, instances: 0 };
    // The last test may have ended while one of them was being killed.
    await Promise.allSettled([...serving].map((each) => each.#deal()));
  }

  constructor({ NODE_OPTIONS, reusable }) {
    this.#reusable = reusable;
    // What is added to a process imports the modules of `dist`, so the service must be those very modules.
    const main = reusable
      ? join(process.env.TEST_LINKED_BUILD, 'server.cjs')
      : new URL('../server-main.js', import.meta.url);
    this.#child = fork(main, {
      env: { PATH: process.env.PATH, NODE_OPTIONS },
      execArgv: NODE_FLAGS,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child.stderr.setEncoding('utf8').on('data', (text) => this.#onLog(text));
    this.#child.on('message', ({ id, result, error }) => {
      if (error === undefined) this.#pending.get(id)?.resolve(result);
      else this.#pending.get(id)?.reject(new Error(error));
      this.#pending.delete(id);
    });
    this.#ended = once(this.#child, 'close').then(([code]) => {
      serving.delete(this);
      if (spares.includes(this)) spares.splice(spares.indexOf(this), 1);
      for (const { reject } of this.#pending.values()) reject(new Error('The server’s process has ended.'));
      return code;
    });
    this.#loaded = Promise.race([once(this.#child, 'message'), this.#ended]);
  }

  get running() {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** Resolves with the URL of a new service that has these settings. */
  async start(env, onLog) {
    await Promise.all([this.#loaded, sleep(Math.max(0, this.#quietAt - Date.now()))]);
    this.#onLog = onLog;
    const url = await this.call('start', env);
    serving.add(this);
    await this.#deal();
    return url;
  }

  /** Runs one of the `calls` of server-main.js. */
  call(call, ...args) {
    return new Promise((resolve, reject) => {
      this.#pending.set(++this.#calls, { resolve, reject });
      this.#child.send({ id: this.#calls, call, args }, (error) => error && reject(error));
    });
  }

  /** Resolves with the exit code. */
  kill(signal) {
    this.#child.kill(signal);
    return this.#ended;
  }

  /** Stops the service as SIGTERM would, and keeps the process if it can. */
  async stop() {
    serving.delete(this);
    if (!this.#reusable) return void (await this.kill('SIGTERM'));
    await this.call('stop');
    this.#quietAt = Date.now() + LOG_FLUSH_MS;
    spares.push(this.#holdOpen(false));
    if (spares.length > MAX_SPARES) await spares.shift().#holdOpen(true).kill('SIGKILL');
  }

  /** For a service that nobody needs any more, however its test has left it. */
  async discard() {
    const patience = setTimeout(() => this.kill('SIGKILL'), STOP_MS);
    await this.call('cutOff')
      .then(() => this.stop())
      .catch(() => this.kill('SIGKILL'));
    clearTimeout(patience);
  }

  #deal() {
    return this.call('dealFor', { name: place.name, number: place.number, instance: place.instances++ });
  }

  /** A spare must not keep Jest from ending. It exits by itself when its parent has gone. */
  #holdOpen(held) {
    for (const handle of [this.#child, this.#child.channel, this.#child.stderr])
      handle?.[held ? 'ref' : 'unref']();
    return this;
  }
}
