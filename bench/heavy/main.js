// What one heavy user costs everyone else. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range } from '../../dist/domain/rules/lists.js';
import { humanTable } from '../bots/tables.js';
import { median, percentile } from '../support/figures.js';
import { benchPostgres, createDatabase } from '../support/postgres.js';
import { printMachine, verdict } from '../support/report.js';
import { startMakimono } from '../support/server.js';
import { wordyDeckBytes } from './games.js';
import { HeavyUser } from './user.js';

const MAX_TIMES = 3;
const MAX_MORE_MB = 200;
const TABLES = 4;
const WARM_UP_MS = 5000;
const QUIET_MS = 15_000;
const HEAVY_MS = 30_000;
const GIVE_UP_MS = 115_000;

const { values } = parseArgs({ options: { program: { type: 'string' } } });

setTimeout(() => {
  verdict(false, `the run ended within ${GIVE_UP_MS / 1000} s`);
  process.exit();
}, GIVE_UP_MS).unref();

const postgres = await benchPostgres();
await printMachine(postgres.url);
const database = await createDatabase(postgres.url);
const start = () => startMakimono({ DATABASE_URL: database.url }, [], values.program);
let server = await start();

async function call(path, body, token) {
  const response = await fetch(server.url + path, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
  });
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
  return response.json();
}

/** Resident, with all its threads. */
function memoryMb() {
  const kib =
    process.platform === 'linux'
      ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' });
  return (Number(kib) * 1024) / 1e6;
}

async function timed(work) {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

/** What a newcomer waits for: a strong bot's move, then that one-move game's review, then a late replay page. */
async function stranger(longGame) {
  const { token } = await call('/v1/players', { name: 'Stranger' });
  const { id } = await call('/v1/games', { ruleset: 'ninjan', seats: 2 }, token);
  const until = async (path, isDone) => {
    while (!isDone(await call(path, undefined, token))) await sleep(20);
  };
  const path = `/v1/games/${id}`;
  await call(`${path}/seats`, { bot: 'strong' }, token);
  const bot = await timed(() => until(path, ({ waitingFor }) => !waitingFor.includes(1)));
  await call(`${path}/resignation`, {}, token);
  const review = await timed(() => until(`${path}/review`, ({ status }) => status === 'ready'));
  const lastPage = `/v1/games/${longGame.id}/replay?after=${longGame.version - 10}`;
  const replay = await timed(() => call(lastPage, undefined, token));
  return { 'bot ms': bot, 'review ms': review, 'replay ms': replay };
}

async function spell(tables, ms, alongside = () => undefined) {
  const [latencies, memory, signal] = [[], [], AbortSignal.timeout(ms)];
  const sampling = setInterval(() => memory.push(memoryMb()), 100);
  const [more] = await Promise.all([alongside(signal), ...tables.map((play) => play(signal, { latencies }))]);
  clearInterval(sampling);
  const rounded = (figure) => Number(figure.toFixed(1));
  return {
    moves: latencies.length,
    'p50 ms': rounded(median(latencies)),
    'p99 ms': rounded(percentile(latencies, 0.99)),
    'peak MB': Math.round(Math.max(...memory)),
    ...more,
  };
}

try {
  const user = new HeavyUser(call);
  await user.prepare();
  // So that the quiet memory holds nothing of the heavy user's, and no checkpoint is ready.
  await server.stop();
  server = await start();
  const tables = await Promise.all(
    range(TABLES).map((index) => humanTable(server.url, ['ninjan', 'ninjitsu'][index % 2])),
  );
  await spell(tables, WARM_UP_MS);
  const quiet = await spell(tables, QUIET_MS);
  const heavy = await spell(tables, HEAVY_MS, async (signal) => {
    const visit = sleep(HEAVY_MS / 2).then(() => stranger(user.long));
    return (await Promise.all([visit, user.press(server.url, signal)]))[0];
  });

  const { lookedBack, wordyViews, deserted } = user.done;
  const views = await Promise.all(deserted.map((id) => call(`/v1/games/${id}`)));
  const running = views.filter(({ status }) => status === 'running').length;
  console.table({ quiet, heavy });
  console.log(`The long game has ${user.long.version} events, and was looked back in ${lookedBack} times.`);
  console.log(`Games with ${Math.round(wordyDeckBytes / 1000)} KB of decks were viewed ${wordyViews} times.`);
  console.log(`Of ${deserted.length} games that were left to bots, ${running} still run.`);
  const [times, more] = [heavy['p99 ms'] / quiet['p99 ms'], heavy['peak MB'] - quiet['peak MB']];
  verdict(lookedBack > 0 && deserted.length > 0, 'the heavy user was served too');
  verdict(
    times <= MAX_TIMES,
    `the p99 is ${times.toFixed(2)} times its quiet figure; the limit is ${MAX_TIMES}`,
  );
  verdict(more <= MAX_MORE_MB, `memory is ${more} MB above its quiet figure; the limit is ${MAX_MORE_MB}`);
} finally {
  await server.stop('SIGKILL');
  await database.drop();
  await postgres.dispose();
}
