import { ninjan } from './ninjan/ninjan.js';
import { ninjitsu } from './ninjitsu/ninjitsu.js';
import type { Ruleset } from './ruleset.js';

/** Every version of every game, oldest first. Being listed here earns a game the shared tests. */
export const catalogue: readonly Ruleset[] = [ninjan, ninjitsu];

/** The version that new games get, for each game. */
export const currentRulesets: ReadonlyMap<string, Ruleset> = new Map(
  catalogue.map((ruleset) => [ruleset.id, ruleset]),
);

export function findRuleset(id: string, version: number): Ruleset | undefined {
  return catalogue.find((ruleset) => ruleset.id === id && ruleset.version === version);
}
