import type { Chance } from '../chance.js';
import { at } from '../lists.js';
import type { Viewer } from '../ruleset.js';
import { DECK, SUITS, inStandardOrder, type Card } from './cards.js';
import type { NinjanTable } from './schemas.js';
import { clone, type NinjanState } from './state.js';
import { seesSeat, view } from './view.js';

/** The cards that the table does not show, in standard order. */
export function unseenCards(table: NinjanTable): Card[] {
  const seen = new Set<Card | null>(table.piles.flat());
  for (const { hand, pick, captured, withdrawn } of table.seats) {
    for (const card of [...(hand ?? []), pick, ...captured, ...withdrawn]) seen.add(card);
  }
  return DECK.filter((card) => !seen.has(card));
}

export function redeal(state: NinjanState, viewer: Viewer, chance: Chance): NinjanState {
  const twin = clone(state);
  const unseen = chance.shuffle(unseenCards(view(state, viewer))).items;
  for (const [seat, own] of twin.seats.entries()) {
    if (seesSeat(viewer, seat)) continue;
    own.hand = inStandardOrder(unseen.splice(0, own.hand.length));
    own.withdrawnUnseen = unseen.splice(0, own.withdrawnUnseen.length);
    if (own.pick !== null && !twin.revealed) own.pick = at(unseen.splice(0, 1), 0);
    if (own.throw !== null) own.throw = at(SUITS, chance.below(SUITS.length).value);
  }
  return twin;
}
