import { ENGLISH } from '../messages/english.js';
import { defaultRulesets } from '../rules/catalogue.js';
import type { Ruleset } from '../rules/ruleset.js';

export type RulesetInfo = Pick<Ruleset, 'id' | 'version' | 'designers' | 'seats'> & {
  readonly name: string;
  readonly summary: string;
};

export const rulesets: readonly RulesetInfo[] = [...defaultRulesets.values()].map(
  ({ id, version, name, designers, summary, seats }) => ({
    id,
    version,
    name: ENGLISH.text(name),
    designers,
    summary: ENGLISH.text(summary),
    seats,
  }),
);
