import { say } from '../messages/message.js';
import type { Fault, Ruleset } from '../rules/ruleset.js';
import type { Terms } from './terms.js';
import { matchRulesOf } from './versions.js';

const CLUB_TERMS = ['rated', 'holidays', 'pairing'] as const;

function ratedFaults({ clock, deal, options }: Terms, { decks }: Ruleset): Fault[] {
  const faults: Fault[] = [];
  if (!clock) faults.push({ pointer: '/clock', detail: say('terms.ratedClock') });
  if (deal) faults.push({ pointer: '/deal', detail: say('terms.ratedDeal') });
  if (decks?.named(options).some((id) => !decks.shipped.has(id))) {
    faults.push({ pointer: '/options/decks', detail: say('terms.ratedDecks') });
  }
  return faults;
}

/** What is wrong with the terms that rate a game, or put it in a tournament. */
export function clubFaults(terms: Terms, ruleset: Ruleset): Fault[] {
  const used = CLUB_TERMS.find((term) => terms[term] !== undefined);
  if (used && !matchRulesOf({ terms }).clubTerms) {
    return [{ pointer: '/matchVersion', detail: say('terms.laterMatch', { term: used }) }];
  }
  const { pairing, clock, reserved, seats } = terms;
  if (pairing && !(clock && reserved.length === seats && new Set(reserved).size === seats)) {
    return [{ pointer: '/pairing', detail: say('terms.pairing') }];
  }
  return terms.rated ? ratedFaults(terms, ruleset) : [];
}
