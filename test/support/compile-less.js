// For a process that is not started with the flags: a worker of Jest, or a linter in CI.
import { setFlagsFromString } from 'node:v8';
import { COMPILER_FLAGS } from './node-flags.js';

for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);
