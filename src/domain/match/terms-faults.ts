import { say } from '../messages/message.js';
import { findRuleset } from '../rules/catalogue.js';
import { faultsOf } from '../rules/faults.js';
import type { Fault } from '../rules/ruleset.js';
import { clubFaults } from './club-faults.js';
import { setupOf } from './state.js';
import type { Terms } from './terms.js';
import { findMatchRules, lowestMatchVersion } from './versions.js';

/** Why no game can be played on these terms; empty if one can. */
export function termsFaults(terms: Terms): Fault[] {
  const ruleset = findRuleset(terms.ruleset, terms.rulesVersion);
  if (!ruleset || !findMatchRules(terms.matchVersion)) {
    const detail = say('terms.unknownVersion', {
      version: terms.rulesVersion,
      ruleset: terms.ruleset,
      matchVersion: terms.matchVersion,
    });
    return [{ pointer: '/ruleset', detail }];
  }
  const lowest = lowestMatchVersion(ruleset);
  if (terms.matchVersion < lowest) {
    const detail = say('terms.matchVersion', { version: ruleset.version, game: ruleset.name, lowest });
    return [{ pointer: '/matchVersion', detail }];
  }
  const { min, max } = ruleset.seats;
  if (terms.seats < min || terms.seats > max) {
    return [{ pointer: '/seats', detail: say('terms.seats', { game: ruleset.name, min, max }) }];
  }
  if (terms.clock && terms.clock.capSeconds < terms.clock.startSeconds) {
    return [{ pointer: '/clock/capSeconds', detail: say('terms.cap') }];
  }
  const options = ruleset.schemas.options.safeParse(terms.options);
  if (!options.success) return faultsOf(options.error, '/options');
  if ((ruleset.decks?.named(options.data).length ?? 0) !== terms.decks.length) {
    return [{ pointer: '/options', detail: say('terms.otherDecks') }];
  }
  const faults = ruleset.faults(setupOf(terms, terms.seats));
  return faults.length > 0 ? faults : clubFaults(terms, ruleset);
}
