import { fork } from 'node:child_process';
import { supervise } from '../support/scratch.js';

const LONGEST_MS = 60 * 60 * 1000;

/** Tables in another process, which play whole games against `plan.url` whenever they are told to. */
export function startLoad(plan) {
  const child = fork(new URL('generator.js', import.meta.url), [JSON.stringify(plan)], {
    timeout: LONGEST_MS,
  });
  const ended = supervise(child);
  return {
    play: (seconds, seed) =>
      new Promise((resolve, reject) => {
        child.once('message', resolve).send({ seconds, seed });
        void ended.then(() => reject(new Error('The load generator failed.')));
      }),
    stop() {
      child.kill();
      return ended;
    },
  };
}

/** Resolves with `{ warmUp, timed }`. */
export async function runLoad(plan, onWarm = () => undefined) {
  const load = startLoad(plan);
  const warmUp = await load.play(plan.warmUpSeconds, 1_000_000);
  onWarm();
  const timed = await load.play(plan.seconds, 1);
  await load.stop();
  return { warmUp, timed };
}
