import { at, range } from '../rules/lists.js';
import type { Rng } from './rng.js';
import type { Simulation } from './strategy.js';

/** Each move's mean result over the same `worlds` fresh worlds, so that luck cancels between them. */
export function meanChances(simulation: Simulation, moves: readonly number[], worlds: number): number[] {
  const totals = moves.map(() => 0);
  for (let world = 0; world < worlds; world++) {
    simulation.nextWorld();
    for (const [index, move] of moves.entries()) totals[index] = at(totals, index) + simulation.playOut(move);
  }
  return totals.map((total) => total / worlds);
}

/**
 * The index of the best move, by sequential halving: each stage gets an equal share of the
 * play-outs, and the worse half of the moves goes out after it. Chance decides between equals.
 */
export function bestMove(simulation: Simulation, moveCount: number, playOuts: number, rng: Rng): number {
  const stages = Math.ceil(Math.log2(moveCount));
  let field = rng
    .chance()
    .shuffle(range(moveCount))
    .items.map((move) => ({ move, total: 0 }));
  while (field.length > 1) {
    const worlds = Math.ceil(playOuts / stages / field.length);
    const moves = field.map(({ move }) => move);
    const means = meanChances(simulation, moves, worlds);
    field = field
      .map(({ move, total }, index) => ({ move, total: total + at(means, index) * worlds }))
      .sort((a, b) => b.total - a.total)
      .slice(0, Math.ceil(field.length / 2));
  }
  return at(field, 0).move;
}
