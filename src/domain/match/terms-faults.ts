import { ENGLISH } from '../messages/english.js';
import { findRuleset } from '../rules/catalogue.js';
import { faultsOf } from '../rules/faults.js';
import type { Fault } from '../rules/ruleset.js';
import { setupOf } from './state.js';
import type { Terms } from './terms.js';
import { findMatchRules, lowestMatchVersion } from './versions.js';

/** Why no game can be played on these terms; empty if one can. */
export function termsFaults(terms: Terms): Fault[] {
  const ruleset = findRuleset(terms.ruleset, terms.rulesVersion);
  if (!ruleset || !findMatchRules(terms.matchVersion)) {
    const version = `version ${terms.rulesVersion} of ${terms.ruleset} on match version ${terms.matchVersion}`;
    return [{ pointer: '/ruleset', detail: `This release does not know ${version}.` }];
  }
  const lowest = lowestMatchVersion(ruleset);
  if (terms.matchVersion < lowest) {
    const detail = `Version ${ruleset.version} of ${ENGLISH.text(ruleset.name)} needs match version ${lowest} or later.`;
    return [{ pointer: '/matchVersion', detail }];
  }
  const { min, max } = ruleset.seats;
  if (terms.seats < min || terms.seats > max) {
    return [{ pointer: '/seats', detail: `${ENGLISH.text(ruleset.name)} is for ${min} to ${max} seats.` }];
  }
  if (terms.clock && terms.clock.capSeconds < terms.clock.startSeconds) {
    return [{ pointer: '/clock/capSeconds', detail: 'capSeconds must be at least startSeconds.' }];
  }
  const options = ruleset.schemas.options.safeParse(terms.options);
  if (!options.success) return faultsOf(options.error, '/options');
  if ((ruleset.decks?.named(options.data).length ?? 0) !== terms.decks.length) {
    return [{ pointer: '/options', detail: 'The decks are not the ones that the options name.' }];
  }
  return ruleset.faults(setupOf(terms, terms.seats));
}
