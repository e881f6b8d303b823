import { chooseTerms } from '../match/choose-terms.js';
import { unplayable } from '../match/refusal.js';
import type { Terms } from '../match/terms.js';
import { say } from '../messages/message.js';
import type { Fault } from '../rules/ruleset.js';

/** As the body of `POST /v1/games`, where the fields have the same names. */
export interface LocalTerms {
  readonly ruleset: string;
  readonly seats: number;
  /** Each version, if it is left out, is the lowest that the other terms need. */
  readonly rulesVersion?: number;
  readonly matchVersion?: number;
  readonly options?: object;
  readonly deal?: readonly string[];
  /** Decks of your own, under the names by which `options.decks` calls them. */
  readonly decks?: Readonly<Record<string, object>>;
  /** The same seed and moves give the same game. Without one, the deal is random. */
  readonly seed?: string;
}

function refuse(...faults: Fault[]): never {
  throw unplayable(faults);
}

export function termsOf(local: LocalTerms): Terms {
  const { ruleset, rulesVersion, matchVersion, seats, options = {}, deal = [], decks = {} } = local;
  for (const [name, value] of Object.entries({ seats, matchVersion: matchVersion ?? 1 })) {
    if (!Number.isInteger(value)) refuse({ pointer: `/${name}`, detail: say('terms.wholeNumber', { name }) });
  }
  const chosen = chooseTerms(
    { ruleset, rulesVersion, matchVersion, options, given: { seats, deal: deal.length > 0 ? deal : null } },
    {
      byName: new Map(Object.entries(decks)),
      missing: (name) => say('terms.noSuchDeck', { name: JSON.stringify(name) }),
    },
  );
  return 'terms' in chosen ? chosen.terms : refuse(...chosen.faults);
}
