// The service's CPU time for a move, in this build and in another checkout's. docs/performance.md has the method.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from './support/figures.js';
import { benchPostgres } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { CONTENDERS, measure } from './throughput/contenders.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    load: { type: 'string', default: 'ours' },
    runs: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '10' },
    most: { type: 'string', default: '1.1' },
  },
});
if (positionals.length !== 1 || !(flags.load in CONTENDERS)) {
  throw new Error(
    'Usage: npm run bench:compare -- BUILT_CHECKOUT [--load NAME] [--runs N] [--seconds N] [--most RATIO]',
  );
}
const programs = { other: join(resolve(positionals[0]), 'dist/cli/main.js'), this: undefined };
const timing = { tables: 64, seconds: Number(flags.seconds), warmUpSeconds: 8 };

const postgres = await benchPostgres();
await printMachine(postgres.url);
const ratios = [];
for (let run = 1; run <= Number(flags.runs); run++) {
  const costs = {};
  // Each goes first in turn, so that a drift of the machine favours neither.
  for (const name of run % 2 ? ['other', 'this'] : ['this', 'other']) {
    const { cpuMs, moves, rate } = await measure(
      { ...CONTENDERS[flags.load], program: programs[name] },
      postgres.url,
      timing,
    );
    costs[name] = (1000 * cpuMs) / moves;
    console.log(
      `Run ${run}, ${name} build: ${Math.round(costs[name])} µs a move, ${Math.round(rate)} moves a second`,
    );
  }
  ratios.push(costs.this / costs.other);
}
await postgres.dispose();

const ratio = median(ratios);
verdict(
  ratio <= Number(flags.most),
  `a move takes ${ratio.toFixed(3)} times the other build's CPU time; the limit is ${flags.most}`,
);
