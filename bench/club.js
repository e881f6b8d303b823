// What a leaderboard and a player's page cost as the store grows. docs/performance.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { Rng } from '../dist/domain/strategy/rng.js';
import { signUp, startGame } from './load/players.js';
import { median } from './support/figures.js';
import { benchPostgres, createDatabase, query } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { startMakimono } from './support/server.js';

const COUNTING = "('ratings', 'statistics')";
const [ORIGINALS, COPIES, TABLES, TARGET] = [1000, 99, 20, 1.5];
const CLOCK = { startSeconds: 86_400, incrementSeconds: 0, capSeconds: 86_400, onTimeout: 'forfeit' };

/** Rated public games of four, which end by resignations. The answer is a host's id. */
async function playOriginals(databaseUrl) {
  const server = await startMakimono({ DATABASE_URL: databaseUrl });
  const table = async (_, seed) => {
    const [players, rng] = [await signUp(server.url, 4), new Rng(seed)];
    for (let game = 0; game < ORIGINALS / TABLES; game++) {
      const { id } = await startGame(players, {
        ruleset: 'ninjan',
        clock: CLOCK,
        rated: true,
        visibility: 'public',
      });
      for (const player of rng.chance().shuffle(players).items.slice(1))
        await player.json('POST', `/v1/games/${id}/resignation`, {});
    }
    for (const player of players) player.close();
    return players[0].id;
  };
  const [hostId] = await Promise.all(Array.from({ length: TABLES }, table));
  await server.stop();
  return hostId;
}

/** Each copy is a day of its own, with new guests. The hosts play on, so that their pages grow with the store. */
async function storeCopies(databaseUrl) {
  const mark = "lpad(to_hex(copy), 5, '0')";
  const copied = (id) => `(${mark} || substr(${id}::text, 6))::uuid`;
  const copy = (table, columns, values) =>
    query(
      databaseUrl,
      `INSERT INTO ${table} (${columns}) SELECT ${values} FROM generate_series(1, ${COPIES}) AS copy, ${table}`,
    );
  const guests = `regexp_replace(summary::text, '(,\\{"playerId":")[0-9a-f]{5}', '\\1' || ${mark}, 'g')::json`;
  const earlier = `updated_at - (${COPIES} + 1 - copy) * interval '1 day'`;
  await copy('players', 'id, name, created_at', `${copied('id')}, name || ' ' || copy, created_at`);
  await copy(
    'games',
    'game_id, version, ruleset, visibility, status, waiting, summary, updated_at',
    `${copied('game_id')}, version, ruleset, visibility, status, waiting, ${guests}, ${earlier}`,
  );
  for (const [table, columns] of Object.entries({
    game_secrets: 'seed, invite',
    game_heads: 'version, head',
    events: 'seq, at, type, data, cause, hash',
  })) {
    await copy(table, `game_id, ${columns}`, `${copied('game_id')}, ${columns}`);
  }
}

const postgres = await benchPostgres();
await printMachine(postgres.url);
const small = await createDatabase(postgres.url);
const hostId = await playOriginals(small.url);
const large = await createDatabase(postgres.url, small);
await storeCopies(large.url);

const instances = [];
for (const { url } of [small, large]) {
  await query(url, 'ANALYZE');
  const began = performance.now();
  // The server finds games that it has not counted, as after an upgrade.
  await query(url, 'TRUNCATE ratings, rating_steps');
  await query(url, `DELETE FROM projection_backlog WHERE projection IN ${COUNTING}`);
  await query(url, `DELETE FROM projections WHERE name IN ${COUNTING}`);
  const server = await startMakimono({ DATABASE_URL: url });
  while (
    (await query(url, `SELECT name FROM projections WHERE name IN ${COUNTING} AND caught_up`)).length < 2
  )
    await sleep(1000);
  const seconds = Math.round((performance.now() - began) / 1000);
  await query(url, 'VACUUM ANALYZE');
  const [reader] = await signUp(server.url, 1);
  const [{ games, players }] = await query(
    url,
    'SELECT (SELECT count(*) FROM counted_games) AS games, (SELECT count(*) FROM ratings) AS players',
  );
  const own = (await reader.json('GET', `/v1/players/${hostId}`)).ratings.ninjan.games;
  console.log(
    `${games} games of ${players} players, counted in ${seconds} s. The page is of a player with ${own} games.`,
  );
  instances.push({ server, reader });
}

const PROBES = {
  'a leaderboard': '/v1/leaderboards/ninjan',
  'a player’s page': `/v1/players/${hostId}`,
  'the history of a rating': `/v1/players/${hostId}/ratings/ninjan`,
};
for (const [name, path] of Object.entries(PROBES)) {
  const times = instances.map(() => []);
  // The two take turns, to share the machine's moods. The first half warms them up.
  for (let turn = -500; turn < 500; turn++) {
    for (const [index, { reader }] of instances.entries()) {
      const began = performance.now();
      await reader.json('GET', path);
      if (turn >= 0) times[index].push(performance.now() - began);
    }
  }
  const [few, many] = times.map(median);
  verdict(
    many / few < TARGET,
    `${name} takes ${few.toFixed(2)} ms and then ${many.toFixed(2)}: ${(many / few).toFixed(2)} times; the limit is ${TARGET}`,
  );
}
for (const { server, reader } of instances) await server.stop().then(() => reader.close());
for (const database of [small, large]) await database.drop();
await postgres.dispose();
