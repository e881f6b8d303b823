// Many waiting requests on one instance, and moves on another. docs/performance.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from './load/connection.js';
import { signUp, startGame } from './load/players.js';
import { percentile } from './support/figures.js';
import { inLanes } from './support/lanes.js';
import { Cluster, createDatabase, query } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { startMakimono } from './support/server.js';

const [REQUESTS, MOVES, MAX_WAKE_MS, MAX_MORE_STATEMENTS] = [5000, 300, 100, 5];
const [SETTLING_MS, COUNTING_MS] = [5000, 10_000];

async function statementsEachSecond({ url }) {
  const sql = 'SELECT sum(calls)::integer AS count FROM counting.pg_stat_statements';
  await sleep(SETTLING_MS);
  const [before] = await query(url, sql);
  await sleep(COUNTING_MS);
  const [after] = await query(url, sql);
  return (1000 * (after.count - before.count)) / COUNTING_MS;
}

/** The first seat waits for its game to move on, and the second for its turn. Each resolves with when it was answered. */
function waitAt(server, { view, players }) {
  const paths = [
    `/v1/games/${view.id}?newerThan=${view.version}&wait=60`,
    '/v1/me/games?waiting=true&wait=60',
  ];
  return players.map(async ({ token }, seat) => {
    const connection = new Connection(server.url, token);
    const answer = await connection.json('GET', paths[seat]).catch(() => undefined);
    connection.close();
    return { at: performance.now(), isNews: answer?.version > view.version || answer?.items?.length === 1 };
  });
}

const postgres = await Cluster.create({ settings: { shared_preload_libraries: 'pg_stat_statements' } });
await printMachine(postgres.url);
const database = await createDatabase(postgres.url);
await query(database.url, 'CREATE SCHEMA counting; CREATE EXTENSION pg_stat_statements SCHEMA counting');
const moving = await startMakimono({ DATABASE_URL: database.url });
const waiting = await startMakimono({ DATABASE_URL: database.url });
try {
  const tables = Array.from({ length: REQUESTS / 2 }, () => ({}));
  await inLanes(tables, async (table) => {
    table.players = await signUp(moving.url, 2);
    table.view = await startGame(table.players, { ruleset: 'ninjitsu', options: { firstSeat: 0 } });
    for (const player of table.players) player.close();
  });
  const quiet = await statementsEachSecond(database);

  let answered = 0;
  for (const [index, table] of tables.entries()) {
    table.answers = waitAt(waiting, table).map((answer) => answer.finally(() => answered++));
    // Paced, so that they are all held before any is due.
    if (index % 50 === 0) await sleep(100);
  }
  const held = await statementsEachSecond(database);
  verdict(answered === 0, `${REQUESTS - answered} of ${REQUESTS} requests were held`);
  verdict(
    held - quiet <= MAX_MORE_STATEMENTS,
    `the database ran ${held.toFixed(1)} statements a second, and ${quiet.toFixed(1)} with none held; the limit is ${MAX_MORE_STATEMENTS} more`,
  );

  const delays = [];
  for (const { view, players, answers } of tables.slice(-MOVES)) {
    const mover = new Connection(moving.url, players[0].token);
    await mover.json('GET', `/v1/games/${view.id}`);
    const sentAt = performance.now();
    await mover.json('POST', `/v1/games/${view.id}/moves`, { type: 'draw' });
    for (const { at, isNews } of await Promise.all(answers)) delays.push(isNews ? at - sentAt : Infinity);
    mover.close();
  }
  const [p50, p99, slowest] = [percentile(delays, 0.5), percentile(delays, 0.99), Math.max(...delays)];
  verdict(
    slowest <= MAX_WAKE_MS,
    `from sending a move to its waiter's answer on the other instance: p50 ${p50.toFixed(0)} ms, p99 ${p99.toFixed(0)}, at most ${slowest.toFixed(0)}; the limit is ${MAX_WAKE_MS}`,
  );
} finally {
  await Promise.all([moving.stop(), waiting.stop()]);
  await database.drop();
  await postgres.dispose();
}
