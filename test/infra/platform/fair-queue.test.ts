import { range } from '../../../src/domain/rules/lists.js';
import { type FairLimits, FairQueue } from '../../../src/infra/platform/fair-queue.js';
import { Overloaded } from '../../../src/infra/platform/overloaded.js';

/** A queue on a clock that only its tasks move. `order` gains a task's name when it runs. */
function queueWith(limits: Partial<FairLimits> = {}) {
  let now = 0;
  const queue = new FairQueue({ running: 1, runningEach: 1, held: 100, heldEach: 100, ...limits }, () => now);
  const order: string[] = [];
  const run = (owner: string, ms: number, rank = 0, name = owner) =>
    queue.run(owner, async () => void (order.push(name), (now += ms)), { rank });
  return { queue, order, run };
}

it('shares out time, and not turns', async () => {
  const { order, run } = queueWith();

  await Promise.all([...range(3).map(() => run('L', 35)), ...range(8).map(() => run('s', 10))]);

  expect(order.join('')).toBe('LssssLsssLs');
});

it('gives a newcomer no credit for the time before it came', async () => {
  const { order, run } = queueWith();
  const old = range(20).map(() => run('o', 10));
  await old[9];

  await Promise.all([...old, ...range(10).map(() => run('n', 10))]);

  expect(order.slice(10).join('')).toMatch(/^n/);
  expect(order.slice(10).join('')).not.toMatch(/nnn/);
});

it('runs an owner’s lowest rank first, also if it comes in steps', async () => {
  const { order, run } = queueWith();
  const steps = async (name: string, count: number) => {
    for (let left = count; left > 0; left--) await run('one', 10, left, name);
  };

  await Promise.all([steps('L', 6), steps('s', 3)]);

  expect(order.join('')).toBe('LsssLLLLL');
});

it('keeps places and room for others beside one owner’s tasks, and frees those of tasks that fail', async () => {
  const { queue, order, run } = queueWith({ running: 2, heldEach: 3, held: 5 });
  let reject!: (error: Error) => void;
  const held = new Promise((_, fail) => (reject = fail));
  const greedy = range(3).map(() => queue.run('greedy', () => held));

  await expect(run('greedy', 1)).rejects.toThrow(Overloaded);
  const others = [run('a', 1), run('b', 1)];
  await expect(run('c', 1)).rejects.toThrow(Overloaded);
  await Promise.all(others);
  reject(new Error('Failed'));
  await Promise.allSettled(greedy);
  await run('greedy', 1);

  expect(order).toEqual(['a', 'b', 'greedy']);
});
