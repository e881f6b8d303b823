// How long a PNG takes, and how much pictures slow a move. docs/performance.md has the method.
import { range } from '../dist/domain/rules/lists.js';
import { Rng } from '../dist/domain/strategy/rng.js';
import { humanTable } from './bots/tables.js';
import { Connection } from './load/connection.js';
import { median, percentile } from './support/figures.js';
import { benchPostgres, createDatabase } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { startMakimono } from './support/server.js';

const TARGET_MS = 150;
const TARGET_TIMES = 2;
const GAMES = 24;
const SEATS = 5;
const ASKERS = 8;
const TIMED_PICTURES = 100;
const ROUNDS = 4;
const SPELL_MS = 6000;
const RULESETS = ['ninjan', 'ninjitsu'];
const LANGUAGES = ['en', 'fa', 'ru'];

const rng = new Rng('pictures');

/** The pictures of a game of five, after each move. Every game has names of its own, so no two pictures are alike. */
async function picturesOfGame(url, index) {
  const players = [];
  for (const seat of range(SEATS)) {
    const door = new Connection(url);
    const { token } = await door.json('POST', '/v1/players', { name: `Player ${seat} of game ${index}` });
    door.close();
    players.push({ token, connection: new Connection(url, token) });
  }
  const ask = (seat, ...request) => players[seat].connection.json(...request);
  let view = await ask(0, 'POST', '/v1/games', { ruleset: RULESETS[index % 2], seats: SEATS });
  const [path, { invite }] = [`/v1/games/${view.id}`, view];
  for (const seat of range(SEATS).slice(1)) view = await ask(seat, 'POST', `${path}/seats`, { invite });
  const pictures = [];
  while (view.status === 'running' && pictures.length < 80) {
    const [seat] = view.waitingFor;
    view = await ask(seat, 'POST', `${path}/moves`, rng.pick((await ask(seat, 'GET', path)).legalMoves));
    const language = rng.pick(LANGUAGES);
    pictures.push({
      url: `${url}${path}/picture.png?at=${view.version}&lang=${language}`,
      token: players[seat].token,
    });
  }
  for (const { connection } of players) connection.close();
  return pictures;
}

/** Asks for one that has not been asked for, and gives how long it took. */
async function fetchNext(pictures) {
  const { url, token } = pictures.pop();
  const began = performance.now();
  const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return performance.now() - began;
}

async function runSpell(tables, pictures, askers) {
  const [tally, spell] = [{ latencies: [], botWaits: [], pictures: 0 }, AbortSignal.timeout(SPELL_MS)];
  const askWithoutPause = async () => {
    for (; !spell.aborted; tally.pictures++) await fetchNext(pictures);
  };
  await Promise.all([...tables.map((play) => play(spell, tally)), ...range(askers).map(askWithoutPause)]);
  return tally;
}

function summary(spells) {
  const latencies = spells.flatMap((spell) => spell.latencies);
  return {
    moves: latencies.length,
    'p50 ms': +median(latencies).toFixed(2),
    'p99 ms': +percentile(latencies, 0.99).toFixed(2),
    pictures: spells.reduce((sum, spell) => sum + spell.pictures, 0),
  };
}

const postgres = await benchPostgres();
await printMachine(postgres.url);
const database = await createDatabase(postgres.url);
const server = await startMakimono({ DATABASE_URL: database.url });
const played = await Promise.all(range(GAMES).map((index) => picturesOfGame(server.url, index)));
const pictures = rng.chance().shuffle(played.flat()).items.slice();
const tables = await Promise.all(range(4).map((index) => humanTable(server.url, RULESETS[index % 2])));

const first = await fetchNext(pictures);
const alone = [];
for (let count = 0; count < TIMED_PICTURES; count++) {
  // The painter rests after each picture, which is no part of the next one's time.
  await new Promise((resolve) => setTimeout(resolve, TARGET_MS));
  alone.push(await fetchNext(pictures));
}
await runSpell(tables, pictures, 0);
const spells = { without: [], with: [] };
// The spells alternate, so that a slow patch of the machine falls on both.
for (let round = 0; round < ROUNDS; round++) {
  spells.without.push(await runSpell(tables, pictures, 0));
  spells.with.push(await runSpell(tables, pictures, ASKERS));
}
await server.stop();
await database.drop();
await postgres.dispose();

const [quiet, busy] = [summary(spells.without), summary(spells.with)];
console.table({ 'without pictures': quiet, 'with pictures': busy });
console.log(`The first PNG, which starts the thread, took ${first.toFixed(0)} ms.`);
const [slowest, times] = [Math.max(...alone), busy['p99 ms'] / quiet['p99 ms']];
verdict(
  slowest < TARGET_MS,
  `a PNG takes a median of ${median(alone).toFixed(0)} ms and at most ${slowest.toFixed(0)}; the limit is ${TARGET_MS}`,
);
verdict(
  times <= TARGET_TIMES,
  `a move's p99 is ${times.toFixed(2)} times that without pictures; the limit is ${TARGET_TIMES}`,
);
