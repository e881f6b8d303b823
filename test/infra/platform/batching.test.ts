import { range } from '../../../src/domain/rules/lists.js';
import { Batcher } from '../../../src/infra/platform/batcher.js';
import { together } from '../../../src/infra/platform/together.js';

it.each([
  [64, [64], undefined],
  [600, [256, 256, 88], undefined],
  [600, [256, 172, 86, 86], (waiting) => (waiting > 100 ? waiting / 2 : waiting)],
])(
  'sends %d calls that arrive at once in batches of %j, and gives each its own answer',
  async (count, sizes, share) => {
    const batches: number[] = [];
    const batcher = new Batcher(
      async (inputs: number[]) => (batches.push(inputs.length), inputs.map(String)),
      share,
    );

    expect(await Promise.all(range(count).map((input) => batcher.submit(input)))).toEqual(
      range(count).map(String),
    );
    expect(batches).toEqual(sizes);
  },
);

it('takes those who wait together through each step in order, and lets one who waits again go later', async () => {
  const steps: string[] = [];
  const run = async (name: string) => {
    await together();
    steps.push(`${name} reads`);
    await (name === 'a' ? together() : undefined);
    steps.push(`${name} decides`);
  };

  await Promise.all(['a', 'b', 'c'].map(run));

  expect(steps).toEqual(['a reads', 'b reads', 'c reads', 'b decides', 'c decides', 'a decides']);
});
