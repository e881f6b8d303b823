import { at, range } from '../rules/lists.js';
import type { Rng } from './rng.js';
import type { Simulation } from './strategy.js';

/** With more moves than this, only the best hunches are tried. */
const MAX_FIELD = 12;

interface Entrant {
  readonly move: number;
  readonly total: number;
}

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
  const entrants = rng.chance().shuffle(range(moveCount)).items;
  let field = leaders(
    entrants.map((move) => ({ move, total: simulation.hunches?.[move] ?? 0 })),
    MAX_FIELD,
  );
  const stages = Math.ceil(Math.log2(field.length));
  while (field.length > 1) {
    const worlds = Math.ceil(playOuts / stages / field.length);
    const means = meanChances(
      simulation,
      field.map(({ move }) => move),
      worlds,
    );
    const results = field.map(({ move, total }, index) => ({
      move,
      total: total + at(means, index) * worlds,
    }));
    field = leaders(results, Math.ceil(field.length / 2));
  }
  return at(field, 0).move;
}

function leaders(field: Entrant[], count: number): Entrant[] {
  return field.sort((a, b) => b.total - a.total).slice(0, count);
}
