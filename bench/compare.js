// The service's CPU time for a move, in this build and in other checkouts'. docs/performance.md has the method.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startLoad } from './load/run-load.js';
import { median } from './support/figures.js';
import { benchPostgres } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { CONTENDERS, startContender } from './throughput/contenders.js';

const WARM_UP_SECONDS = 8;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    load: { type: 'string', default: 'ours' },
    runs: { type: 'string', default: '11' },
    seconds: { type: 'string', default: '2' },
    most: { type: 'string', default: '1.1' },
  },
});
if (positionals.length === 0 || !(flags.load in CONTENDERS)) {
  throw new Error(
    'Usage: npm run bench:compare -- BUILT_CHECKOUT... [--load NAME] [--runs N] [--seconds N] [--most RATIO]',
  );
}

const postgres = await benchPostgres();
await printMachine(postgres.url);
const builds = [];
for (const checkout of [undefined, ...positionals]) {
  const program = checkout && join(resolve(checkout), 'dist/cli/main.js');
  const { server, plan, stop } = await startContender({ ...CONTENDERS[flags.load], program }, postgres.url);
  const load = startLoad({ ...plan, tables: 64 });
  await load.play(WARM_UP_SECONDS, 1_000_000);
  builds.push({ name: checkout ?? 'this build', server, load, stop, costs: [], rates: [] });
}

// The turns are short, so that the machine's drift favours no build. A turn is charged all that its build does
// until its next turn, since some of a move's work comes seconds later. The first round only sets that going.
for (let run = 0; run <= Number(flags.runs) + 1; run++) {
  for (const build of builds) {
    const cpuMs = build.server.cpuMs();
    if (run > 1) {
      build.costs.push((1000 * (cpuMs - build.last.cpuMs)) / build.last.moves);
      build.rates.push(build.last.rate);
    }
    build.last = { cpuMs, ...(await build.load.play(Number(flags.seconds), 1000 * run)) };
  }
}
for (const { load, stop } of builds) await load.stop().then(stop);
await postgres.dispose();

const [own, ...others] = builds;
const row = ({ name, costs, rates }) => [
  name,
  { 'µs a move': Math.round(median(costs)), 'moves a second': Math.round(median(rates)) },
];
console.table(Object.fromEntries(builds.map(row)));
for (const { name, costs } of others) {
  const ratios = own.costs.map((cost, run) => cost / costs[run]);
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  verdict(
    median(ratios) <= Number(flags.most),
    `a move takes ${median(ratios).toFixed(3)} times the CPU time of ${name} (${spread}); the limit is ${flags.most}`,
  );
}
