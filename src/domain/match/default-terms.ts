import type { Ruleset } from '../rules/ruleset.js';
import type { Terms } from './terms.js';
import { lowestMatchVersion } from './versions.js';

/** The terms of a plain game on the fewest seats. Of the decks named, it finds the shipped ones. */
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
