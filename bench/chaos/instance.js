import { readFileSync } from 'node:fs';
import { FakeClock } from '../support/fake-clock.js';
import { startMakimono } from '../support/server.js';
import { DatabaseProxy } from './proxy.js';

/** Short, so that a freeze of a few seconds outlasts it. */
export const DATABASE_TIMEOUT_MS = 1500;
const START_ATTEMPTS = 5;

/** One instance of the service, with a proxy of its own between it and the database. */
export class Instance {
  /** Each end that `kill` did not cause. */
  deaths = [];
  clock = new FakeClock();
  #server;
  #killed = new WeakSet();
  #logFiles = [];

  static async start(databaseUrl) {
    const instance = new Instance();
    instance.proxy = await DatabaseProxy.before(databaseUrl);
    await instance.start();
    return instance;
  }

  get url() {
    return this.#server.url;
  }

  async start(attemptsLeft = START_ATTEMPTS) {
    const env = { DATABASE_URL: this.proxy.url, DATABASE_TIMEOUT_MS, LOG_LEVEL: 'warn', ...this.clock.env };
    const server = await startMakimono(env).catch((error) => {
      // On a busy machine the short time limit can end a start, as it is meant to.
      if (attemptsLeft <= 1 || !error.message.includes('the database')) throw error;
    });
    if (!server) return this.start(attemptsLeft - 1);
    this.#server = server;
    this.#logFiles.push(server.logFile);
    void server.exited.then(({ code, signal }) => {
      if (this.#killed.has(server)) return;
      const lastWords = readFileSync(server.logFile, 'utf8').slice(-1500);
      this.deaths.push(`An instance ended with ${signal ?? `code ${code}`}. ${lastWords}`);
    });
  }

  async kill() {
    this.#killed.add(this.#server);
    await this.#server.stop('SIGKILL');
  }

  signal(name) {
    void this.#server.stop(name);
  }

  /** The lines of its log that have this message. */
  logged(message) {
    const lines = this.#logFiles.flatMap((file) => readFileSync(file, 'utf8').split('\n'));
    return lines.filter((line) => line.includes(`"msg":"${message}`));
  }
}
