import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../load/connection.js';
import { follow } from '../load/makimono-table.js';
import { signUp, startGame } from '../load/players.js';
import { inLanes } from '../support/lanes.js';
import { residentMb } from './memory.js';

const SEATS = 4;
/** Long enough for three heartbeats. */
const IDLE_MS = 50_000;

/** Holds a stream open for each of `count` players, and then counts those that a move still reaches. */
export async function holdIdleStreams(server, count) {
  const tables = Array.from({ length: count / SEATS }, () => ({}));
  await inLanes(tables, async (table) => {
    const players = await signUp(server.url, SEATS);
    table.view = await startGame(players, { ruleset: 'ninjan' });
    table.mover = players.at(-1);
    table.connections = players.map(({ token }) => new Connection(server.url, token));
    table.feeds = table.connections.map((connection) => follow(connection, table.view.id).latest);
    for (const feed of table.feeds) await feed.reach(table.view.version);
    for (const player of players) player.close();
  });
  await sleep(IDLE_MS);
  const mb = residentMb(server.pid);

  let reached = 0;
  await inLanes(tables, async ({ view, mover, feeds, connections }) => {
    const { version } = await mover.json('POST', `/v1/games/${view.id}/moves`, view.legalMoves[0]);
    const outcomes = await Promise.allSettled(feeds.map((feed) => feed.reach(version)));
    reached += outcomes.filter(({ status }) => status === 'fulfilled').length;
    for (const connection of [mover, ...connections]) connection.close();
  });
  return { reached, mb };
}
