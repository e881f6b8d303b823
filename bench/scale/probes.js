import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { Connection } from '../load/connection.js';
import { signUp, startGame } from '../load/players.js';
import { query } from '../support/postgres.js';
import { startServer } from '../support/server.js';
import { playMoves } from './stock.js';

const INSTANCE = fileURLToPath(new URL('instance.js', import.meta.url));
const WAITING_GAMES = 5;
const DUE_GAMES = 10;
const ONE_SECOND = { startSeconds: 1, incrementSeconds: 0, capSeconds: 1, onTimeout: 'forfeit' };

async function timed(count, request) {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    await request();
    times.push(performance.now() - start);
  }
  return times;
}

function expectCount(what, found, expected) {
  if (found !== expected) throw new Error(`Expected ${expected} ${what}, and found ${found}.`);
}

/** A player with a few open turns, whose past grows with the store: they sat at one finished game in a hundred. */
async function regular(url, databaseUrl) {
  const players = await signUp(url, 2);
  for (let count = 0; count < WAITING_GAMES; count++) await startGame(players, { ruleset: 'ninjan' });
  await query(
    databaseUrl,
    `INSERT INTO game_players (game_id, player_id, seat, active)
     SELECT game_id, $1, 0, false FROM games WHERE status = 'finished' AND random() < 0.01`,
    [players[0].id],
  );
  return players[0];
}

/** A new instance on the database. Each probe resolves with a few timings, in milliseconds. */
export async function openProbes(databaseUrl) {
  const instance = await startServer([INSTANCE], { DATABASE_URL: databaseUrl });
  const control = new Connection(instance.url);
  const sweep = () => control.json('GET', '/');
  const { url } = await sweep();
  const [players, waiter, rng] = [await signUp(url, 4), await regular(url, databaseUrl), new Rng(1)];
  const unseen = await query(
    databaseUrl,
    `SELECT game_id FROM games WHERE status = 'finished' ORDER BY random() LIMIT 800`,
  );

  const probes = {
    'a move': async () => playMoves(players, await startGame(players, { ruleset: 'ninjan' }), rng),
    'a cold view': () => timed(40, () => waiter.json('GET', `/v1/games/${unseen.pop().game_id}`)),
    'games waiting for me': () =>
      timed(40, async () => {
        const { items } = await waiter.json('GET', '/v1/me/games?waiting=true');
        expectCount('waiting games', items.length, WAITING_GAMES);
      }),
    'a sweep with nothing due': async () => {
      const times = [];
      while (times.length < 40) times.push((await sweep()).ms);
      return times;
    },
    [`a sweep with ${DUE_GAMES} games due`]: async () => {
      for (let count = 0; count < DUE_GAMES; count++) {
        await startGame(players.slice(2), { ruleset: 'ninjan', clock: ONE_SECOND });
      }
      await sleep(1050);
      const { due, ms } = await sweep();
      expectCount('due games', due, DUE_GAMES);
      return [ms];
    },
  };
  return { probes, stop: instance.stop };
}
