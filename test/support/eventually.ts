import { setTimeout as sleep } from 'node:timers/promises';

/** Tries a check until it stops throwing. The limit only ends a test that would hang. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  limitMs = 40_000,
): Promise<Result> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(40);
    }
  }
}
