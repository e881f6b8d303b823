import { at } from '../lists.js';
import type { PlayedFrom } from './later-events.js';
import { endLook, loseTrack } from './notes.js';
import type { LiesAs, Placed, State } from './state.js';
import { EVERYONE } from './state.js';

/** Removes the first copy, which in the discards is the oldest. */
export function removeFirst<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index < 0) throw new RangeError('The card is not where the event says.');
  items.splice(index, 1);
}

export function removeLast(cards: string[], card: string): void {
  const index = cards.lastIndexOf(card);
  if (index < 0) throw new RangeError('The card is not where the event says.');
  cards.splice(index, 1);
}

export function setDeck(state: State, deck: string[], seenBy: readonly number[]): void {
  state.deck = deck;
  state.deckSeenBy = seenBy;
  if (!state.traits.isFirstLanguage) loseTrack(state, 'deck', null);
}

/** Removes the highest copy. */
export function removeFromDeck(state: State, card: string): void {
  const { deck, deckSeenBy } = state;
  const depth = deck.length - 1 - deck.lastIndexOf(card);
  removeLast(deck, card);
  setDeck(state, deck, deckSeenBy.toSpliced(depth, 1));
}

export function addToHand(state: State, seat: number, card: string): void {
  if (state.traits.opensHands) state.unshown |= 1 << seat;
  if (!state.traits.isFirstLanguage) endLook(state, seat);
  const { hand } = at(state.seats, seat);
  let index = hand.length;
  for (; index > 0 && at(hand, index - 1) > card; index--) hand[index] = at(hand, index - 1);
  hand[index] = card;
}

export function removeFromHand(state: State, seat: number, card: string): void {
  removeFirst(at(state.seats, seat).hand, card);
  if (!state.traits.isFirstLanguage) loseTrack(state, 'hand', seat);
}

/** Takes a card that is played from where it is. That answers the question, unless an announcement already has. */
export function takeForPlay(state: State, seat: number, card: string, from: PlayedFrom): void {
  if (from === 'announced') {
    state.announcements = state.announcements.slice(0, -1);
    return;
  }
  if (from === undefined) removeFromHand(state, seat, card);
  else if (from === 'deck') removeFromDeck(state, card);
  else removeLast(state.discards, card);
  state.question = null;
  const asker = state.effects.at(-1);
  if (asker !== undefined) asker.played++;
}

export function place(state: State, seat: number, placed: Placed): void {
  const { collection } = at(state.seats, seat);
  let index = collection.length;
  for (; index > 0 && at(collection, index - 1).slot > placed.slot; index--) {
    collection[index] = at(collection, index - 1);
  }
  collection[index] = placed;
}

/** For a card that everyone sees as it is put down. */
export function placeOpenly(state: State, seat: number, slot: number, as: LiesAs, card: string): void {
  place(state, seat, { slot, as, card, seenBy: EVERYONE });
}

export function lift(state: State, seat: number, slot: number): Placed {
  const { collection } = at(state.seats, seat);
  const index = collection.findIndex((placed) => placed.slot === slot);
  const placed = at(collection, index);
  collection.splice(index, 1);
  return placed;
}

export function shownTo({ slot, as, card, seenBy }: Placed, seat: number): Placed {
  return { slot, as, card, seenBy: seenBy | (1 << seat) };
}

/** The new owner can look at the card. */
export function transfer(state: State, from: number, to: number, slot: number): void {
  place(state, to, shownTo(lift(state, from, slot), to));
}
