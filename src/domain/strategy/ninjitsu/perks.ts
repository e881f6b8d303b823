import { ongoingAs } from '../../rules/ninjitsu/ongoing.js';
import type { Card, LiesAs } from '../../rules/ninjitsu/decks/compile.js';
import type { Ongoing } from '../../rules/ninjitsu/decks/schema.js';
import { sideOf } from './standing.js';

const HARMS: readonly (keyof Ongoing)[] = [
  'mutes',
  'lessDraw',
  'handLimit',
  'forbids',
  'openHand',
  'exactTarget',
];
/** A sight of hands is of no use to a bot that does not look ahead. */
const SIGHT = 0.2;

export function perkOf(effect: Ongoing, as: LiesAs): number {
  if ((effect.bonus ?? effect.target ?? effect.bonusBySet ?? effect.targetBySet) !== undefined) return 0;
  // Nobody would design a curse with a trigger that helps, nor another card with one that harms.
  if (effect.when) return as === 'curse' ? -1 : 1;
  if (effect.seesHands) return SIGHT;
  return (
    (HARMS.some((field) => effect[field] !== undefined) ? -1 : 1) * sideOf(effect) * (effect.others ? 0.3 : 1)
  );
}

/** How many good things a card does for its holder as it lies, apart from points, less the bad ones. */
export function perksOf(card: Card | null, as: LiesAs): number {
  let perks = 0;
  for (const effect of ongoingAs(card, as)) {
    if (card?.isFirstLanguage) perks += Number((effect.bonus ?? effect.target) === undefined);
    else perks += perkOf(effect, as);
  }
  return perks;
}
