import { setupOf } from '../../src/domain/match/state.js';
import type { Ruleset } from '../../src/domain/rules/ruleset.js';
import { termsFor } from './match.js';

/** For tests that go through the catalogue: with this version's own options and decks. */
export function setupUnder({ id, version }: Ruleset, seats: number, options: object = {}) {
  return setupOf(termsFor(id, { rulesVersion: version, options }), seats);
}

export function setupFor(rulesetId: string, seats: number, options: object = {}) {
  return setupOf(termsFor(rulesetId, { options }), seats);
}
