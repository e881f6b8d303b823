import { fileURLToPath } from 'node:url';
import { runLoad } from '../load/run-load.js';
import { createDatabase, query } from '../support/postgres.js';
import { startMakimono, startServer } from '../support/server.js';

const PEER = fileURLToPath(new URL('../peer/server.js', import.meta.url));

export const CONTENDERS = {
  ours: { title: 'Makimono, PostgreSQL', postgres: true },
  'peer-postgres': { title: 'boardgame.io, PostgreSQL', postgres: true, peer: true },
  'peer-memory': { title: 'boardgame.io, in memory', peer: true },
  'no-streams': { title: 'Makimono, PostgreSQL, no streams', postgres: true, streams: false },
  ninjitsu: { title: 'Makimono, PostgreSQL, Ninjitsu', postgres: true, ruleset: 'ninjitsu' },
  embedded: { title: 'Makimono, embedded' },
};

const STORED_MOVES = `SELECT count(*)::integer AS count FROM events WHERE cause -> 'command' ->> 'type' = 'move'`;

/** A rate counts only if the work behind it was done. */
async function checkWork({ streams, seats, peer }, databaseUrl, { warmUp, timed }) {
  if (streams && timed.pushes !== seats * timed.moves) {
    throw new Error(`${timed.moves} moves were pushed ${timed.pushes} times.`);
  }
  if (peer || !databaseUrl) return;
  const [{ count }] = await query(databaseUrl, STORED_MOVES);
  if (count !== warmUp.moves + timed.moves) {
    throw new Error(`${warmUp.moves + timed.moves} moves were acknowledged and ${count} stored.`);
  }
}

/** One run, on a new server process and an empty database. */
export async function measure(contender, postgresUrl, timing) {
  const database = contender.postgres ? await createDatabase(postgresUrl) : undefined;
  const env = { NODE_ENV: 'production', ...(database && { DATABASE_URL: database.url }) };
  const server = await (contender.peer
    ? startServer([PEER], env)
    : startMakimono(env, [], contender.program));
  try {
    const plan = { ruleset: 'ninjan', streams: true, seats: 4, ...contender, ...timing, url: server.url };
    let warmCpuMs;
    const result = await runLoad(plan, () => (warmCpuMs = server.cpuMs()));
    const cpuMs = server.cpuMs() - warmCpuMs;
    await checkWork(plan, database?.url, result);
    return { ...result.timed, cpuMs };
  } finally {
    await server.stop();
    await database?.drop();
  }
}
