import { fork } from 'node:child_process';
import { supervise } from '../support/scratch.js';

const GRACE_MS = 10 * 60 * 1000;

/** Plays whole games against `plan.url` from another process. Resolves with `{ warmUp, timed }`. */
export async function runLoad(plan, onWarm = () => undefined) {
  const child = fork(new URL('generator.js', import.meta.url), [JSON.stringify(plan)], {
    timeout: (plan.warmUpSeconds + plan.seconds) * 1000 + GRACE_MS,
  });
  const result = {};
  child.on('message', (message) => {
    Object.assign(result, message);
    if (message.warmUp) onWarm();
  });
  await supervise(child);
  if (!result.timed) throw new Error('The load generator failed.');
  return result;
}
