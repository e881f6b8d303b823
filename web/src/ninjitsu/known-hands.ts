import type { GameEvent } from '../api/types.js';

export interface KnownHand {
  readonly sure: string[];
  /** Seen in the hand, before a card left it unseen. */
  readonly maybe: string[];
}

function takeOut(cards: string[], card: string): boolean {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
  return index >= 0;
}

/** What follows about a seat's hand from the events as one viewer was told them, and from nothing else. */
export function knownHand(seat: number, events: readonly GameEvent[]): KnownHand {
  const zone = `hand:${seat}`;
  // A secret that is seen later says which card it was that left the hand.
  const inSlot = new Map(
    events.flatMap(({ movements = [] }) =>
      movements.flatMap(({ slot, card }) => (slot !== undefined && card ? [[slot, card] as const] : [])),
    ),
  );
  let hand: KnownHand = { sure: [], maybe: [] };
  let size = 0;
  for (const event of events) {
    if (event.type === 'HandPeeked' && event.data.of === seat && event.data.cards)
      hand = { sure: [...event.data.cards], maybe: [] };
    for (const { from, to, slot, card = inSlot.get(slot ?? -1) } of event.movements ?? []) {
      if (to === zone) {
        size++;
        if (card) hand.sure.push(card);
      }
      if (from !== zone) continue;
      if (--size === 0) hand = { sure: [], maybe: [] };
      else if (card === undefined) {
        for (const each of new Set(hand.sure)) if (takeOut(hand.sure, each)) hand.maybe.push(each);
      } else if (!takeOut(hand.sure, card)) takeOut(hand.maybe, card);
    }
  }
  return { sure: hand.sure.toSorted(), maybe: hand.maybe.toSorted() };
}
