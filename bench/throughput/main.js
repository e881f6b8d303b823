// Whole four-seat games on Makimono and on boardgame.io. docs/performance.md has the method.
import { parseArgs } from 'node:util';
import { median } from '../support/figures.js';
import { benchPostgres } from '../support/postgres.js';
import { printMachine, verdict } from '../support/report.js';
import { CONTENDERS, measure } from './contenders.js';

/** Ours, the peer, and how many times its rate ours is to be. */
const TARGETS = [
  ['decisions', 'peer-postgres', 11],
  ['decisions', 'peer-memory', 1.8],
  ['views', 'peer-postgres', 8],
  ['rest', 'peer-postgres', 6.5],
];

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: 'decisions,peer-memory,views,peer-postgres,rest' },
    runs: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '15' },
    tables: { type: 'string', default: '64' },
  },
});
const names = flags.only.split(',');
if (!names.every((name) => name in CONTENDERS)) {
  throw new Error(`--only takes some of ${Object.keys(CONTENDERS).join()}.`);
}
const timing = { tables: Number(flags.tables), seconds: Number(flags.seconds), warmUpSeconds: 10 };

const postgres = await benchPostgres();
await printMachine(postgres.url);
const results = Object.fromEntries(names.map((name) => [name, []]));
// The contenders take turns, so that a slow spell of the machine falls on all of them.
for (let run = 1; run <= Number(flags.runs); run++) {
  for (const name of names) {
    const result = await measure(CONTENDERS[name], postgres.url, timing);
    results[name].push(result);
    console.log(`Run ${run}: ${CONTENDERS[name].title}: ${Math.round(result.rate)} moves a second`);
  }
}
await postgres.dispose();

const figure = (name, read) => median(results[name].map(read));
const rate = (name) => figure(name, (result) => result.rate);
const p99 = (name) => figure(name, (result) => result.p99);
const row = (name) => ({
  'moves a second': Math.round(rate(name)),
  'p50 ms': Math.round(figure(name, (result) => result.p50)),
  'p99 ms': Math.round(p99(name)),
  'moves a game': Number(figure(name, (result) => result.moves / result.games).toFixed(1)),
});
console.table(Object.fromEntries(names.map((name) => [CONTENDERS[name].title, row(name)])));

for (const [ours, peer, target] of TARGETS) {
  if (!results[ours] || !results[peer]) continue;
  const [times, { title }] = [rate(ours) / rate(peer), CONTENDERS[peer]];
  verdict(
    times >= target,
    `${CONTENDERS[ours].title}: ${times.toFixed(2)} times ${title}; the target is ${target}`,
  );
  if (ours === 'decisions') verdict(p99(ours) < p99(peer), `a lower p99 than ${title}`);
}
