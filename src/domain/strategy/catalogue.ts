import type { Ruleset } from '../rules/ruleset.js';
import { ninjanStrategy } from './ninjan/strategy.js';
import { ninjitsuStrategy } from './ninjitsu/strategy.js';
import type { Strategy } from './strategy.js';

const strategies: readonly Strategy[] = [ninjanStrategy, ninjitsuStrategy];

/** Rules without a strategy still have bots, which take the ruleset's suggestion or move at random. */
export function strategyFor({ id, version }: Ruleset): Strategy | undefined {
  return strategies.find(
    ({ rulesetId, rulesVersions }) => rulesetId === id && rulesVersions.includes(version),
  );
}
