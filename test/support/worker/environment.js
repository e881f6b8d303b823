import { AsyncLocalStorage } from 'node:async_hooks';
import { TestEnvironment } from 'jest-environment-node';
import '../compile-less.js';
import { validatorsOf } from './schema-validators.js';
import { ServerProcess } from './server-process.js';

/** Jest begins one for each test file, and ends none. Every promise of the later files would pay for them all. */
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

/**
 * Jest loads the modules of each test file afresh, but this folder only once in each worker. So what is
 * slow to make is kept here, and the tests reach it through `worker.ts`.
 */
export default class WorkerEnvironment extends TestEnvironment {
  #places = 0;

  async setup() {
    await super.setup();
    this.global.testWorker = { ServerProcess, validatorsOf };
  }

  async teardown() {
    await super.teardown();
    for (const storage of storages) storage.disable();
    storages.clear();
  }

  /** Skipped tests are counted too, so a test that is run alone gets the cards that it gets among the others. */
  async handleTestEvent({ name, test, describeBlock }) {
    if (name !== 'test_start' && name !== 'run_describe_start') return;
    const salt = process.env.TEST_DEALS ?? '';
    await ServerProcess.reach(`${salt} ${(test ?? describeBlock).name}`, this.#places++);
  }
}
