// What requests cost as the store grows. docs/performance.md has the method.
import { parseArgs } from 'node:util';
import { median } from '../support/figures.js';
import { benchPostgres, createDatabase, query } from '../support/postgres.js';
import { printMachine, verdict } from '../support/report.js';
import { openProbes } from './probes.js';
import { playOriginals, storeCopy } from './stock.js';

const ORIGINALS = 1000;
const [WARM_UP_ROUNDS, ROUNDS] = [3, 11];
const TARGET = 1.5;

const { values: flags } = parseArgs({
  options: { sizes: { type: 'string', default: '10000,100000' }, runs: { type: 'string', default: '3' } },
});
const sizes = [ORIGINALS, ...flags.sizes.split(',').map(Number)];
const postgres = await benchPostgres();
await printMachine(postgres.url);

const databases = [];
for (const [index, size] of sizes.entries()) {
  const database = await createDatabase(postgres.url, databases.at(-1));
  if (index === 0) await playOriginals(database.url, ORIGINALS);
  for (let stored = sizes[index - 1]; stored < size; stored += ORIGINALS) {
    await storeCopy(database.url, stored / ORIGINALS);
  }
  await query(database.url, 'VACUUM ANALYZE');
  const count = 'SELECT (SELECT count(*) FROM games) AS games, (SELECT count(*) FROM events) AS events';
  const [{ games, events }] = await query(database.url, count);
  console.log(`Stored ${games} games, with ${events} events.`);
  databases.push(database);
}
await query(postgres.url, 'CHECKPOINT');

/** The median milliseconds of each probe at each size. The sizes take turns, to share the machine's moods. */
async function run() {
  const instances = await Promise.all(databases.map(({ url }) => openProbes(url)));
  const medians = {};
  for (const name of Object.keys(instances[0].probes)) {
    const times = sizes.map(() => []);
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      for (const [index, { probes }] of instances.entries()) {
        const timings = await probes[name]();
        if (round >= 0) times[index].push(...timings);
      }
    }
    medians[name] = times.map(median);
  }
  await Promise.all(instances.map(({ stop }) => stop()));
  return medians;
}

const runs = [];
while (runs.length < Number(flags.runs)) runs.push(await run());
for (const database of databases) await database.drop();
await postgres.dispose();

for (const name of Object.keys(runs[0])) {
  const ms = sizes.map((_, index) => median(runs.map((medians) => medians[name][index])));
  const growth = Math.max(...ms.slice(1)) / ms[0];
  const figures = sizes.map((size, index) => `${ms[index].toFixed(2)} ms with ${size}`).join(', ');
  verdict(
    growth < TARGET,
    `${name} takes ${figures}: at most ${growth.toFixed(2)} times; the limit is ${TARGET}`,
  );
}
