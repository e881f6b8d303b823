// How much 20 thinking bots slow a human's move. docs/bots.md has the method.
import { readFileSync } from 'node:fs';
import { range } from '../dist/domain/rules/lists.js';
import { botTable, humanTable } from './bots/tables.js';
import { median, percentile } from './support/figures.js';
import { benchPostgres, createDatabase } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { startMakimono } from './support/server.js';

const BOTS = 20;
const TARGET = 3;
const HUMAN_TABLES = 4;
const ROUNDS = 4;
const SPELL_MS = 7000;
const WARM_UP_MS = 6000;
const RULESETS = ['ninjan', 'ninjitsu'];

const tablesOf = (count, table, url) =>
  Promise.all(range(count).map((index) => table(url, RULESETS[index % RULESETS.length])));

/** `thinking` is the mean number of bots that had a move to make. */
async function runSpell(tables, ms) {
  const tally = { latencies: [], botWaits: [] };
  const [spell, endsAt] = [AbortSignal.timeout(ms), performance.now() + ms];
  await Promise.all(tables.map((play) => play(spell, tally)));
  const waited = tally.botWaits.reduce(
    (sum, { from, to }) => sum + Math.max(0, Math.min(to, endsAt) - from),
    0,
  );
  return { ...tally, thinking: waited / ms };
}

function summary(spells) {
  const latencies = spells.flatMap((spell) => spell.latencies);
  const waits = spells.flatMap(({ botWaits }) => botWaits.map(({ from, to }) => to - from));
  const rounded = (figure = 0) => Number(figure.toFixed(2));
  return {
    'human moves': latencies.length,
    'p50 ms': rounded(median(latencies)),
    'p99 ms': rounded(percentile(latencies, 0.99)),
    'bots thinking': rounded(spells.reduce((sum, { thinking }) => sum + thinking, 0) / spells.length),
    'bot moves': waits.length,
    'bot p50 ms': rounded(median(waits)),
  };
}

const postgres = await benchPostgres();
await printMachine(postgres.url);
const database = await createDatabase(postgres.url);
const server = await startMakimono({ DATABASE_URL: database.url });
const humans = await tablesOf(HUMAN_TABLES, humanTable, server.url);
// Each bot rests for a moment while its opponent moves, which two more make up for.
const bots = await tablesOf(BOTS + 2, botTable, server.url);

await runSpell([...humans, ...bots], WARM_UP_MS);
const spells = { without: [], with: [] };
// The spells alternate, so that a slow patch of the machine falls on both.
for (let round = 0; round < ROUNDS; round++) {
  spells.without.push(await runSpell(humans, SPELL_MS));
  spells.with.push(await runSpell([...humans, ...bots], SPELL_MS));
}
await server.stop();
const trouble = /.*(search failed|bot turn put off).*/.exec(readFileSync(server.logFile, 'utf8'));
await database.drop();
await postgres.dispose();
if (trouble) throw new Error(`The bots did not all think: ${trouble[0]}`);

const [quiet, busy] = [summary(spells.without), summary(spells.with)];
console.table({ 'without bots': quiet, 'with bots': busy });
const times = busy['p99 ms'] / quiet['p99 ms'];
verdict(busy['bots thinking'] >= BOTS, `a mean of at least ${BOTS} strong bots had a move to make`);
verdict(
  times < TARGET,
  `a human's p99 is ${times.toFixed(2)} times that without bots; the limit is ${TARGET}`,
);
