import { TestEnvironment } from 'jest-environment-node';
import { validatorsOf } from './schema-validators.js';
import { ServerProcess } from './server-process.js';

/**
 * Jest loads the modules of each test file afresh, but this folder only once in each worker. So what is
 * slow to make is kept here, and the tests reach it through `worker.ts`.
 */
export default class WorkerEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.testWorker = { ServerProcess, validatorsOf };
  }
}
