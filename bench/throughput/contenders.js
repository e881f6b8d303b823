import { fileURLToPath } from 'node:url';
import { runLoad } from '../load/run-load.js';
import { createDatabase, query } from '../support/postgres.js';
import { startMakimono, startServer } from '../support/server.js';

const PEER = fileURLToPath(new URL('../peer/server.js', import.meta.url));

export const CONTENDERS = {
  decisions: { title: 'Makimono, socket, views at decisions', postgres: true, views: 'decisions' },
  views: { title: 'Makimono, socket, every view', postgres: true, views: 'always' },
  rest: { title: 'Makimono, REST and streams', postgres: true, minimal: true },
  'peer-postgres': { title: 'boardgame.io, PostgreSQL', postgres: true, peer: true },
  'peer-memory': { title: 'boardgame.io, in memory', peer: true },
  ours: { title: 'Makimono, REST and streams, a view in each answer too', postgres: true },
  'no-streams': { title: 'Makimono, REST, no streams', postgres: true, streams: false },
  turns: { title: 'Makimono, socket, decisions and turns', postgres: true, views: 'decisions', turns: true },
  ninjitsu: { title: 'Makimono, socket, Ninjitsu', postgres: true, views: 'decisions', ruleset: 'ninjitsu' },
  embedded: { title: 'Makimono, socket, embedded', views: 'decisions' },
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

/** A new server process on an empty database, and the plan for its load. */
export async function startContender(contender, postgresUrl) {
  const database = contender.postgres ? await createDatabase(postgresUrl) : undefined;
  const env = { NODE_ENV: 'production', ...(database && { DATABASE_URL: database.url }) };
  const server = await (contender.peer
    ? startServer([PEER], env)
    : startMakimono(env, [], contender.program));
  const plan = { ruleset: 'ninjan', streams: true, seats: 4, ...contender, url: server.url };
  return { server, database, plan, stop: () => server.stop().then(() => database?.drop()) };
}

export async function measure(contender, postgresUrl, timing) {
  const { database, plan, stop } = await startContender(contender, postgresUrl);
  try {
    const result = await runLoad({ ...plan, ...timing });
    await checkWork(plan, database?.url, result);
    return result.timed;
  } finally {
    await stop();
  }
}
