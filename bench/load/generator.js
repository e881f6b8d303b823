// The load generator's process. It is given a plan, and answers each order to play with what it measured.
import { Rng } from '../../dist/domain/strategy/rng.js';
import { percentile } from '../support/figures.js';
import { makimonoTable } from './makimono-table.js';
import { socketTable } from './socket-table.js';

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

async function openTables() {
  const ours = plan.views ? socketTable : makimonoTable;
  const open = plan.peer ? (await import('./peer-table.js')).peerTable : ours;
  return Promise.all(Array.from({ length: plan.tables }, () => open(plan)));
}

const tables = openTables();
process.on('message', async ({ seconds, seed }) => process.send(await playFor(await tables, seconds, seed)));
