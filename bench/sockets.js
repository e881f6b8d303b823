// Many idle sockets on one instance, and one socket in many games. docs/performance.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { signUp, startGame } from './load/players.js';
import { SocketSeat } from './load/socket-seat.js';
import { residentMb } from './soak/memory.js';
import { inLanes } from './support/lanes.js';
import { benchPostgres, createDatabase } from './support/postgres.js';
import { printMachine, verdict } from './support/report.js';
import { startMakimono } from './support/server.js';

const [SOCKETS, SEATS, MAX_MB, GAMES_OF_ONE] = [10_000, 4, 600, 500];
/** Long enough for three heartbeats. */
const IDLE_MS = 50_000;

/** Each socket is another player's, follows a running game, and hears of its turns. */
async function holdIdleSockets(server) {
  const tables = Array.from({ length: SOCKETS / SEATS }, () => ({}));
  await inLanes(tables, async (table) => {
    const players = await signUp(server.url, SEATS);
    table.view = await startGame(players, { ruleset: 'ninjan' });
    table.seats = await Promise.all(
      players.map(({ token }) => SocketSeat.connect(server.url, token, { turns: true })),
    );
    await Promise.all(table.seats.map((seat) => seat.follow(table.view.id)));
    for (const player of players) player.close();
  });
  const [memory, cpuBefore] = [[], server.cpuMs()];
  for (let waited = 0; waited < IDLE_MS; waited += 1000)
    memory.push(await sleep(1000, residentMb(server.pid)));
  const cpuShare = (server.cpuMs() - cpuBefore) / IDLE_MS;

  let reached = 0;
  await inLanes(tables, async ({ view, seats }) => {
    await seats.at(-1).request({ op: 'move', game: view.id, move: view.legalMoves[0] });
    const outcomes = await Promise.allSettled(seats.map(({ latest }) => latest.reach(view.version + 1)));
    reached += outcomes.filter(({ status }) => status === 'fulfilled').length;
    for (const { socket } of seats) socket.terminate();
  });
  return { reached, mb: Math.max(...memory), cpuShare };
}

/** Gives the number of games whose next move the one socket heard. */
async function followMany(server) {
  const players = await signUp(server.url, 2);
  const seat = await SocketSeat.connect(server.url, players[0].token);
  const views = [];
  while (views.length < GAMES_OF_ONE) {
    views.push(await startGame(players, { ruleset: 'ninjan' }));
    await seat.follow(views.at(-1).id, 'decisions');
  }
  const heard = new Set();
  const { onText } = seat.socket;
  seat.socket.onText = (text) => {
    heard.add(JSON.parse(text).game);
    onText(text);
  };
  for (const { id, legalMoves } of views)
    await players[1].json('POST', `/v1/games/${id}/moves`, legalMoves[0]);
  await seat.request({ op: 'ping' });
  seat.socket.terminate();
  for (const player of players) player.close();
  return views.filter(({ id }) => heard.has(id)).length;
}

const postgres = await benchPostgres();
await printMachine(postgres.url);
const database = await createDatabase(postgres.url);
const server = await startMakimono({ DATABASE_URL: database.url });
try {
  const { reached, mb, cpuShare } = await holdIdleSockets(server);
  verdict(reached === SOCKETS, `a move reached ${reached} of ${SOCKETS} sockets that had been idle`);
  verdict(mb < MAX_MB, `the instance held them in at most ${Math.round(mb)} MB; the limit is ${MAX_MB}`);
  console.log(`Meanwhile it used ${Math.round(100 * cpuShare)}% of a core.`);
  const heard = await followMany(server);
  verdict(heard === GAMES_OF_ONE, `one socket heard a move in ${heard} of ${GAMES_OF_ONE} games`);
} finally {
  await server.stop();
  await database.drop();
  await postgres.dispose();
}
