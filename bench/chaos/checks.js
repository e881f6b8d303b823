import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { query } from '../support/postgres.js';
import { scratchFolder } from '../support/scratch.js';

const MAKIMONO = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const GAMES_IN_PAGE = 200;

const HISTORIES = `
  SELECT game_id AS id, json_agg(json_build_array(seq, hash, type, cause->'command') ORDER BY seq) AS events
  FROM events WHERE game_id = ANY($1::uuid[]) GROUP BY game_id`;

function compareGame(id, told, events, found) {
  const hashes = new Map(events.map(([seq, hash]) => [seq, hash]));
  for (const [head, version] of told.heads) {
    if (hashes.get(version) !== head)
      found.lost.push(`Game ${id}: version ${version} is not as it was answered.`);
  }
  const unmatched = new Map(told.moves);
  for (const [seq, , , command] of events) {
    if (command?.type !== 'move') continue;
    const decision = `${command.seat} ${command.n}`;
    if (isDeepStrictEqual(unmatched.get(decision), command.move)) unmatched.delete(decision);
    else found.doubled.push(`Game ${id}: the move in event ${seq} has no acknowledgement of its own.`);
  }
  for (const decision of unmatched.keys())
    found.lost.push(`Game ${id}: the move of seat and n "${decision}" is gone.`);
  const timedOut = events.some(([, , type]) => type === 'TimeRanOut');
  if (timedOut && !told.isSilent)
    found.forfeited.push(`Game ${id}: a seat that was playing ran out of time.`);
  // If all seats run out together, the game is cancelled.
  if (events.at(-1)?.[2] !== 'GameFinished' && !(timedOut && events.at(-1)[2] === 'GameCancelled'))
    found.unfinished.push(`Game ${id} is not finished.`);
}

/** It reads the events with plain SQL, so it trusts no code of the service. */
async function compareWithStore(databaseUrl, ledger) {
  const found = { lost: [], doubled: [], unfinished: [], forfeited: [] };
  const ids = [...ledger.games.keys()];
  while (ids.length > 0) {
    const page = ids.splice(0, GAMES_IN_PAGE);
    const histories = new Map(
      (await query(databaseUrl, HISTORIES, [page])).map((row) => [row.id, row.events]),
    );
    for (const id of page) compareGame(id, ledger.games.get(id), histories.get(id) ?? [], found);
  }
  for (const { id } of await query(databaseUrl, 'SELECT game_id AS id FROM events WHERE seq = 1')) {
    if (!ledger.games.has(id)) found.doubled.push(`Game ${id} is stored, and no client was told of it.`);
  }
  return found;
}

function audit(databaseUrl, games) {
  const options = { env: { DATABASE_URL: databaseUrl }, cwd: scratchFolder(), maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(process.execPath, [MAKIMONO, 'audit'], options, (error, stdout, stderr) => {
      const passed = !error && stdout.includes(`Audited ${games} game`);
      resolve(passed ? [] : (stdout || stderr).trim().split('\n'));
    });
  });
}

/** The database is gone after the run, so the finding holds what it takes to find the cause. */
async function withTimes(databaseUrl, { id, finding }) {
  const events = await query(
    databaseUrl,
    "SELECT at, type, data FROM events WHERE game_id = $1 AND type ~ 'Started|Outage|TimeRanOut' ORDER BY seq",
    [id],
  );
  return `${finding} ${JSON.stringify(events)}`;
}

/** What is wrong, under the promise that it breaks. */
export async function runChecks({ cluster, instances }, ledger) {
  const [{ lost, doubled, unfinished, forfeited }, invalid] = await Promise.all([
    compareWithStore(cluster.url, ledger),
    audit(cluster.url, ledger.games.size),
  ]);
  const early = await Promise.all(ledger.earlyForfeits.map((each) => withTimes(cluster.url, each)));
  return {
    'nothing acknowledged is lost': lost,
    'no move or game is doubled': doubled,
    'nobody forfeits with time left': [...early, ...forfeited],
    'every game is finished': unfinished,
    'every game passes the audit': invalid,
    'no answer is stale or unexpected': [
      ...instances.flatMap((each) => each.logged('request failed')),
      ...ledger.surprises,
    ],
    'no instance died by itself': instances.flatMap((instance) => instance.deaths),
  };
}
