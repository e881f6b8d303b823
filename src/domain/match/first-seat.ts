import type { Terms } from './terms.js';
import { rulesetOf } from './state.js';

/** The same terms, in which this seat begins, or with null chance decides. Most games have no such choice. */
export function withFirstSeat(terms: Terms, seat: number | null): Terms {
  const { firstSeatOption } = rulesetOf({ terms });
  if (!firstSeatOption) return terms;
  const others = Object.entries(terms.options).filter(([name]) => name !== firstSeatOption);
  return {
    ...terms,
    options: Object.fromEntries(seat === null ? others : [...others, [firstSeatOption, seat]]),
  };
}
