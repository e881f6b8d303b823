import type { Ruleset } from '../rules/ruleset.js';
import { ninjanStrategy } from './ninjan/strategy.js';
import { ninjitsuStrategy } from './ninjitsu/strategy.js';
import type { Strategy } from './strategy.js';

const strategies: readonly Strategy[] = [ninjanStrategy, ninjitsuStrategy];

/** A game without a strategy still has bots: at every level they move at random. */
export function strategyFor(ruleset: Ruleset): Strategy | undefined {
  return strategies.find(({ rulesetId }) => rulesetId === ruleset.id);
}
