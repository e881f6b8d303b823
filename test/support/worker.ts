import type { validatorsOf } from './worker/schema-validators.js';
import type { ServerProcess } from './worker/server-process.js';

declare const testWorker: { ServerProcess: typeof ServerProcess; validatorsOf: typeof validatorsOf };

/** What outlasts a test file. `worker/environment.js` provides it. */
export const worker = testWorker;
