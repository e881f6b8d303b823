// Memory under full load, and idle streams. docs/performance.md has the method.
import { parseArgs } from 'node:util';
import { runLoad } from '../load/run-load.js';
import { median } from '../support/figures.js';
import { benchPostgres, createDatabase } from '../support/postgres.js';
import { printMachine, verdict } from '../support/report.js';
import { startMakimono } from '../support/server.js';
import { holdIdleStreams } from './idle-streams.js';
import { residentMb } from './memory.js';

const LIMIT_MB = 400;
/** Flat means that the last fifth of the run is within this share of the second, the first being warm-up. */
const DRIFT = 0.05;

const { values: flags } = parseArgs({
  options: { seconds: { type: 'string', default: '600' }, streams: { type: 'string', default: '5000' } },
});
const [seconds, streams] = [Number(flags.seconds), Number(flags.streams)];
const postgres = await benchPostgres();
await printMachine(postgres.url);
const database = await createDatabase(postgres.url);

if (seconds > 0) {
  const server = await startMakimono({ DATABASE_URL: database.url });
  const samples = [];
  const sampler = setInterval(() => samples.push(residentMb(server.pid)), 1000);
  const plan = { ruleset: 'ninjan', seats: 4, tables: 64, streams: true, warmUpSeconds: 0, seconds };
  const { timed } = await runLoad({ ...plan, url: server.url });
  clearInterval(sampler);
  await server.stop();

  const fifth = (index) =>
    median(samples.slice((index * samples.length) / 5, ((index + 1) * samples.length) / 5));
  const [fifths, peak] = [[0, 1, 2, 3, 4].map(fifth), Math.max(...samples)];
  console.log(`${timed.moves} moves in ${timed.games} games, ${Math.round(timed.rate)} a second.`);
  verdict(
    fifths[4] <= fifths[1] * (1 + DRIFT),
    `memory is flat: ${fifths.join(', ')} MB by fifths of the run`,
  );
  verdict(peak < LIMIT_MB, `it peaks at ${peak} MB; the limit is ${LIMIT_MB}`);
}

if (streams > 0) {
  const server = await startMakimono({ DATABASE_URL: database.url });
  const { reached, mb } = await holdIdleStreams(server, streams);
  await server.stop();
  verdict(reached === streams, `a move reaches ${reached} of ${streams} streams that lay idle, in ${mb} MB`);
}

await database.drop();
await postgres.dispose();
