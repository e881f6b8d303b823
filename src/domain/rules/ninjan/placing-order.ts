import { positionOf, suitOf, valueOf, victimOf } from './cards.js';
import type { RevealedPick } from './schemas.js';

/** Highest value first. Two of one value go by which suit beats which, three by the standard order. */
export function inPlacingOrder(picks: readonly RevealedPick[]): RevealedPick[] {
  return picks.toSorted((a, b) => {
    const value = valueOf(a.card);
    if (value !== valueOf(b.card)) return valueOf(b.card) - value;
    const equals = picks.filter(({ card }) => valueOf(card) === value).length;
    if (equals > 2) return positionOf(a.card) - positionOf(b.card);
    return victimOf(suitOf(a.card)) === suitOf(b.card) ? -1 : 1;
  });
}
