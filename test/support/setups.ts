import { setupOf } from '../../src/domain/match/state.js';
import { termsFor } from './match.js';

export function setupFor(rulesetId: string, seats: number, options: object = {}) {
  return setupOf(termsFor(rulesetId, { options }), seats);
}
