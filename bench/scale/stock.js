import { Rng } from '../../dist/domain/strategy/rng.js';
import { signUp, startGame } from '../load/players.js';
import { query } from '../support/postgres.js';
import { startMakimono } from '../support/server.js';

const TABLES = 20;
const WEEK = 7 * 24 * 3600;
const CLOCK = { startSeconds: WEEK, incrementSeconds: 3600, capSeconds: WEEK, onTimeout: 'autoplay' };

/** Plays until the game ends or `moves` are made, and resolves with each move's milliseconds. */
export async function playMoves(players, view, rng, moves = Infinity) {
  const path = `/v1/games/${view.id}`;
  const times = [];
  while (view.status === 'running' && times.length < moves) {
    const player = players[rng.pick(view.waitingFor)];
    const move = rng.pick((await player.json('GET', path)).legalMoves);
    const start = performance.now();
    view = await player.json('POST', `${path}/moves`, move);
    times.push(performance.now() - start);
  }
  return times;
}

/** Plays `count` four-seat Ninjan games over HTTP. Every tenth is left running, on a clock. */
export async function playOriginals(databaseUrl, count) {
  const server = await startMakimono({ DATABASE_URL: databaseUrl });
  const table = async (_, seed) => {
    const [players, rng] = [await signUp(server.url, 4), new Rng(seed)];
    for (let game = 0; game < count / TABLES; game++) {
      const view = await startGame(players, { ruleset: 'ninjan', clock: CLOCK });
      await playMoves(players, view, rng, game % 10 === 0 ? 25 : Infinity);
    }
    for (const player of players) player.close();
  };
  await Promise.all(Array.from({ length: TABLES }, table));
  await server.stop();
  await query(databaseUrl, 'CREATE TABLE originals AS SELECT game_id AS original FROM games');
}

/** An original's id with a leading digit and a copy's number, so that copies are older and lie in order. */
const COPY_ID = `(lpad(to_hex($1::integer), 5, '0') || substr(original::text, 6))::uuid`;
const COPIED_COLUMNS = {
  events: 'seq, at, type, data, cause, hash',
  game_secrets: 'seed, invite',
  game_heads: 'version, head',
  games: 'version, ruleset, visibility, status, waiting, summary, updated_at, due_at',
};

/** Stores the originals again under new ids, with all their events, for other players. */
export async function storeCopy(databaseUrl, number) {
  const copy = (table, columns, values = columns) =>
    query(
      databaseUrl,
      `INSERT INTO ${table} (game_id, ${columns}) SELECT ${COPY_ID}, ${values}
       FROM originals JOIN ${table} ON game_id = original ORDER BY 1, 2`,
      [number],
    );
  for (const [table, columns] of Object.entries(COPIED_COLUMNS)) await copy(table, columns);
  await copy('game_players', 'player_id, seat, active', 'md5(player_id::text || $1)::uuid, seat, active');
}
