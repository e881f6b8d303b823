// How long pairing takes, and how good the rounds are. docs/performance.md has the method.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import 'reflect-metadata';
import { Rng } from '../dist/domain/strategy/rng.js';
import { fewestTables } from '../dist/domain/tournament/pairing/covering.js';
import { pointsOf } from '../dist/domain/tournament/points.js';
import { PairingThread } from '../dist/modules/tournaments/pairing-thread.js';
import { verdict } from './support/report.js';

const [PLAYERS, ROUNDS, TARGET_MS] = [500, 9, 2000];

const thread = new PairingThread();
const stalls = monitorEventLoopDelay({ resolution: 1 });
stalls.enable();

const zeros = (length) => Array.from({ length }, () => 0);
const fresh = (format, count, seats) => ({
  format,
  seats,
  seed: 'bench',
  points: zeros(count),
  byes: zeros(count),
  played: [],
});

async function timed(field) {
  const began = performance.now();
  return { ...(await thread.draw(field)), ms: performance.now() - began };
}

const swiss = {};
for (const seats of [2, 3, 4, 5]) {
  const [field, rng, met] = [fresh('swiss', PLAYERS, seats), new Rng(seats), new Set()];
  let [slowest, repeats, spread] = [0, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const { tables, ms } = await timed({ ...field, seed: `round ${round}` });
    slowest = Math.max(slowest, ms);
    for (const table of tables) {
      const points = table.map((player) => field.points[player]);
      spread += Math.max(...points) - Math.min(...points);
      for (const pair of table.flatMap((one) =>
        table.filter((other) => other < one).map((other) => `${one} ${other}`),
      )) {
        if (met.has(pair)) repeats++;
        met.add(pair);
      }
    }
    for (const table of tables) {
      pointsOf(table.map(() => rng.fraction())).forEach((won, seat) => (field.points[table[seat]] += won));
    }
    field.played.push(...tables);
  }
  swiss[`${seats} seats`] = {
    'slowest round, ms': Math.round(slowest),
    repeats,
    'mean spread': Number((spread / field.played.length).toFixed(3)),
  };
}
console.table(swiss);

const robins = {};
for (const count of [8, 16, 32, 64]) {
  for (const seats of [3, 4, 5]) {
    const { tables, ms } = await timed(fresh('round-robin', count, seats));
    robins[`${count} at tables of ${seats}`] = {
      games: tables.length,
      'lower bound': fewestTables(count, seats),
      ms: Math.round(ms),
    };
  }
}
console.table(robins);
await thread.onApplicationShutdown();

console.log(`The calling thread stalled for ${Math.round(stalls.max / 1e6)} ms at most.`);
const slowest = Math.max(...Object.values(swiss).map((row) => row['slowest round, ms']));
verdict(
  slowest < TARGET_MS,
  `pairing ${PLAYERS} players takes at most ${slowest} ms; the limit is ${TARGET_MS}`,
);
