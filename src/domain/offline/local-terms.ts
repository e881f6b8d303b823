import type { z } from 'zod';
import { defaultTerms } from '../match/default-terms.js';
import { Refusal } from '../match/refusal.js';
import type { Terms } from '../match/terms.js';
import { currentRulesets } from '../rules/catalogue.js';
import { faultsOf } from '../rules/faults.js';
import type { Fault, Ruleset } from '../rules/ruleset.js';

export type RulesetInfo = Pick<Ruleset, 'id' | 'version' | 'name' | 'designers' | 'summary' | 'seats'>;

export const rulesets: readonly RulesetInfo[] = [...currentRulesets.values()].map(
  ({ id, version, name, designers, summary, seats }) => ({ id, version, name, designers, summary, seats }),
);

/** As the body of `POST /v1/games`, where the fields have the same names. */
export interface LocalTerms {
  readonly ruleset: string;
  readonly seats: number;
  readonly options?: object;
  readonly deal?: readonly string[];
  /** Decks of your own, under the names by which `options.decks` calls them. */
  readonly decks?: Readonly<Record<string, object>>;
  /** The same seed and moves give the same game. Without one, the deal is random. */
  readonly seed?: string;
}

function refuse(...faults: Fault[]): never {
  throw new Refusal('invalid-terms', faults.map((fault) => fault.detail).join(' '), faults);
}

function checked<Value>(schema: z.ZodType<Value>, given: unknown, pointer: string): Value {
  const parsed = schema.safeParse(given);
  return parsed.success ? parsed.data : refuse(...faultsOf(parsed.error, pointer));
}

function decksOf({ decks }: Ruleset, options: object, own: ReadonlyMap<string, object>): object[] {
  if (!decks) return [];
  return decks.named(options).map((name, index) => {
    if (own.has(name)) return checked(decks.schema, own.get(name), `/decks/${name}`);
    const detail = `No deck is called ${JSON.stringify(name)}.`;
    return decks.shipped.get(name) ?? refuse({ pointer: `/options/decks/${index}`, detail });
  });
}

export function termsOf({ ruleset: id, seats, options = {}, deal = [], decks = {} }: LocalTerms): Terms {
  const detail = `The ruleset must be one of ${[...currentRulesets.keys()].join(', ')}.`;
  const ruleset = currentRulesets.get(id) ?? refuse({ pointer: '/ruleset', detail });
  if (!Number.isInteger(seats)) refuse({ pointer: '/seats', detail: 'seats must be a whole number.' });
  const defaults = defaultTerms(ruleset, checked(ruleset.schemas.options, options, '/options'));
  return {
    ...defaults,
    seats,
    decks: decksOf(ruleset, defaults.options, new Map(Object.entries(decks))),
    deal: deal.length > 0 ? deal : null,
  };
}
