import type { Move } from '../rules/ruleset.js';

/** Moves are flat, so they are the same if their fields are. */
export function sameMove(one: Move, other: Move): boolean {
  const keys = Object.keys(one) as (keyof Move)[];
  return keys.length === Object.keys(other).length && keys.every((key) => one[key] === other[key]);
}
