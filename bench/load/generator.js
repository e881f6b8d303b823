// The load generator's process. It is given a plan, and answers with what it measured.
import { Rng } from '../../dist/domain/strategy/rng.js';
import { percentile } from '../support/figures.js';
import { makimonoTable } from './makimono-table.js';

const plan = JSON.parse(process.argv[2]);
process.on('disconnect', () => process.exit());

/** Tables begin games until the time is up, and the timing runs until the last game has ended. */
async function playFor(tables, seconds, seed) {
  const tally = { games: 0, pushes: 0, latencies: [] };
  const start = performance.now();
  const keepPlaying = async (table, index) => {
    const rng = new Rng(seed + index);
    do {
      await table.playGame(tally, rng);
      tally.games++;
    } while (performance.now() - start < seconds * 1000);
  };
  await Promise.all(tables.map(keepPlaying));
  const { games, pushes, latencies } = tally;
  const moves = latencies.length;
  const rate = (moves * 1000) / (performance.now() - start);
  return { games, moves, pushes, rate, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99) };
}

// Only the peer's client needs the packages of bench/.
const open = plan.peer ? (await import('./peer-table.js')).peerTable : makimonoTable;
const tables = await Promise.all(Array.from({ length: plan.tables }, () => open(plan)));
const warmUp = await playFor(tables, plan.warmUpSeconds, 1_000_000);
process.send({ warmUp });
const timed = await playFor(tables, plan.seconds, 1);
for (const table of tables) table.close();
process.send({ timed }, () => process.exit());
