import { sameJson } from '../json.js';
import type { Move } from '../rules/ruleset.js';

/** Moves are compared as JSON: the order of fields does not count, and the order in a list does. */
export function sameMove(trusted: Move, other: Move): boolean {
  return trusted.type === other.type && sameJson(trusted, other);
}
