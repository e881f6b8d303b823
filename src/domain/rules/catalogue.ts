import { takeAddedRulesets } from './added-rulesets.js';
import { ninjan } from './ninjan/ninjan.js';
import { ninjitsu, ninjitsuV2 } from './ninjitsu/ninjitsu.js';
import type { Ruleset } from './ruleset.js';

/** Every version of every game, oldest first. Being listed here earns a game the shared tests. */
export const catalogue: readonly Ruleset[] = [ninjan, ninjitsu, ninjitsuV2, ...takeAddedRulesets()];

function byGame(rulesets: readonly Ruleset[]): Map<string, [Ruleset, ...Ruleset[]]> {
  const games = new Map<string, [Ruleset, ...Ruleset[]]>();
  for (const ruleset of rulesets) {
    const earlier = games.get(ruleset.id);
    const expected = (earlier?.length ?? 0) + 1;
    if (ruleset.version !== expected) {
      throw new Error(
        `Version ${ruleset.version} of ${ruleset.id} is listed where version ${expected} belongs.`,
      );
    }
    games.set(ruleset.id, earlier ? [...earlier, ruleset] : [ruleset]);
  }
  return games;
}

/** By game: its versions, from 1 up. */
export const rulesetVersions: ReadonlyMap<string, readonly [Ruleset, ...Ruleset[]]> = byGame(catalogue);

/** By game: the version that it is played by when nothing in the terms needs a later one. */
export const defaultRulesets: ReadonlyMap<string, Ruleset> = new Map(
  [...rulesetVersions].map(([id, [first]]) => [id, first]),
);

export function findRuleset(id: string, version: number): Ruleset | undefined {
  return rulesetVersions.get(id)?.[version - 1];
}
