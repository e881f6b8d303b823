import { Rng } from '../../dist/domain/strategy/rng.js';

/**
 * Improves named weights by simultaneous perturbation. Each step nudges them all one way and then
 * the opposite way, scores both on the same seed, and moves toward the better.
 * `score(weights, seed, current)` is higher for better weights. The mean of the last third is kept.
 */
export function climb(start, score, { steps, nudge, rate }) {
  const rng = new Rng('climb');
  const shifted = (weights, by) =>
    Object.fromEntries(Object.entries(weights).map(([name, weight], index) => [name, weight + by(index)]));
  const kept = [];
  let current = start;
  for (let step = 0; step < steps; step++) {
    const signs = Object.keys(start).map(() => rng.pick([-1, 1]));
    const [up, down] = [nudge, -nudge].map((size) =>
      score(
        shifted(current, (index) => size * signs[index]),
        `tune/${step}`,
        current,
      ),
    );
    current = shifted(current, (index) => rate * (up - down) * signs[index]);
    if (step >= (steps * 2) / 3) kept.push(current);
  }
  const mean = (name) => kept.reduce((sum, weights) => sum + weights[name], 0) / kept.length;
  return Object.fromEntries(Object.keys(start).map((name) => [name, Number(mean(name).toFixed(2))]));
}
