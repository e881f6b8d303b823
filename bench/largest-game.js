// Whether a server with a heap of 512 MB can play, replay and audit a game at every limit, and how long
// another player waits meanwhile. It uses the embedded database, or with --postgres a server.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { largestGame } from '../scripts/largest-game.js';
import { benchPostgres, createDatabase } from './support/postgres.js';
import { scratchFolder } from './support/scratch.js';
import { startMakimono } from './support/server.js';

const SMALL_HEAP = '--max-old-space-size=512';
const AT_ONCE = 10;
const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

const { values } = parseArgs({ options: { postgres: { type: 'boolean' } } });
const postgres = values.postgres && (await benchPostgres());
const database = postgres && (await createDatabase(postgres.url));
const env = database ? { DATABASE_URL: database.url } : { DATA_DIR: scratchFolder() };
let server = await startMakimono(env, [SMALL_HEAP]);

async function request(path, body, { token } = {}) {
  const response = await fetch(server.url + path, {
    method: body ? 'POST' : 'GET',
    body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
  });
  if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}
const json = async (...given) => JSON.parse(await request(...given));
const makimono = async (...args) =>
  (await promisify(execFile)(process.execPath, [SMALL_HEAP, CLI, ...args], { env })).stdout;

async function step(name, work) {
  let [done, longest] = [false, 0];
  const start = performance.now();
  const working = work().finally(() => (done = true));
  const bystander = async () => {
    for (; !done; await sleep(100)) {
      const asked = performance.now();
      await request('/v1/games');
      longest = Math.max(longest, performance.now() - asked);
    }
  };
  const [outcome] = await Promise.all([working, bystander()]);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${name}: ${seconds} s. Others waited ${longest.toFixed(0)} ms at most.`);
  return outcome;
}

async function play() {
  const { seats, deal } = largestGame;
  const signUp = (_, seat) => json('/v1/players', { name: `Player ${seat}` });
  const [host, ...guests] = await Promise.all(Array.from({ length: seats }, signUp));
  const options = { ...largestGame.options, decks: [] };
  for (const deck of largestGame.decks) options.decks.push((await json('/v1/decks', deck, host)).id);
  const { id, invite } = await json('/v1/games', { ruleset: 'ninjitsu', seats, deal, options }, host);
  for (const guest of guests) await json(`/v1/games/${id}/seats`, { invite }, guest);
  let view = await json(`/v1/games/${id}`, undefined, host);
  while (view.status === 'running') {
    const move = largestGame.choose(view.table, view.legalMoves, view.version);
    view = await json(`/v1/games/${id}/moves`, move, host);
  }
  return view;
}

try {
  const { id, version, table, result } = await step('Play', play);
  assert.equal(result.reason, 'limit');
  await server.stop();
  server = await startMakimono(env, [SMALL_HEAP]);

  const [path, file] = [`/v1/games/${id}`, join(scratchFolder(), 'record.json')];
  const atOnce = (query) => () => Promise.all(Array.from({ length: AT_ONCE }, () => json(path + query)));
  const views = await step(`${AT_ONCE} views after a restart`, atOnce('?as=0'));
  assert.deepEqual(views[0].table, table);
  const [earlier] = await step(`${AT_ONCE} views of the past`, atOnce('?as=all&at=20000'));
  const page = await step('A page of the replay', () => request(`${path}/replay?as=all&after=19999`));
  assert.deepEqual(JSON.parse(page).frames[0].table, earlier.table);
  const record = await step('The record', () => request(`${path}/record`));
  assert.equal((await step('Its audit', () => json('/v1/audits', record))).valid, true);
  const last = await step('Its replay', () => json(`/v1/replays?as=0&after=${version - 1}`, record));
  assert.deepEqual(last.frames[0].table, table);
  writeFileSync(file, record);
  assert.match(await step('makimono verify', () => makimono('verify', file)), /is valid/);
  assert.match(await step('makimono audit', () => makimono('audit')), /all is well/);
  console.log(`${version} events, and a record of ${(record.length / 2 ** 20).toFixed(1)} MiB. Met.`);
} finally {
  await server.stop();
  if (postgres) {
    await database.drop();
    await postgres.dispose();
  }
}
