import type { Ruleset } from '../rules/ruleset.js';
import type { Terms } from './terms.js';
import { lowestMatchVersion } from './versions.js';

/** The terms of a plain game on the fewest seats. It leaves out any deck that does not ship. */
export function defaultTerms(ruleset: Ruleset, givenOptions: object = {}): Terms {
  const options = ruleset.schemas.options.parse(givenOptions);
  return {
    ruleset: ruleset.id,
    rulesVersion: ruleset.version,
    matchVersion: lowestMatchVersion(ruleset),
    seats: ruleset.seats.min,
    visibility: 'unlisted',
    options,
    decks: ruleset.decks?.named(options).flatMap((id) => ruleset.decks?.shipped.get(id) ?? []) ?? [],
    deal: null,
    clock: null,
    reserved: [],
    rematchOf: null,
  };
}
