import type { Ruleset } from './ruleset.js';

const added: Ruleset[] = [];
let taken = false;

/**
 * Lists more games or versions for this process. Schemas and routes are made from the catalogue as it
 * loads, so call this from a module that loads first. Node's `--import` does so in worker threads too.
 */
export function addRulesets(...rulesets: Ruleset[]): void {
  if (taken) throw new Error('The catalogue is already in use. Add rulesets before anything imports it.');
  added.push(...rulesets);
}

export function takeAddedRulesets(): readonly Ruleset[] {
  taken = true;
  return added;
}
