import { constant, type Message, say, type Text } from '../../messages/message.js';
import type { Speech } from '../../messages/speech.js';
import { at } from '../lists.js';
import { type Card, DECK, positionOf, type Suit, suitOf, valueOf, victimOf } from './cards.js';
import type { NinjanCard } from './schemas.js';

export const suitName = (suit: Suit): Message => say('ninjan.suit', { suit });

/** The same message for a card every time, so that it is rendered only once. */
export function forEachCard(make: (card: Card) => Message): (card: Card) => Message {
  const messages = DECK.map((card) => constant(make(card)));
  return (card) => at(messages, positionOf(card));
}

export const nameOf = forEachCard((card) =>
  say('ninjan.card', { suit: suitName(suitOf(card)), value: valueOf(card) }),
);

const textOf = forEachCard((card) =>
  say('ninjan.cardText', { victim: suitName(victimOf(suitOf(card))), value: valueOf(card) }),
);

export const CARD_NAMES: ReadonlyMap<string, Text> = new Map(DECK.map((card) => [card, nameOf(card)]));

export function describeCard(id: Card, speech: Speech): NinjanCard {
  const [name, suit, value] = [speech.text(nameOf(id)), suitOf(id), valueOf(id)];
  return { ruleset: 'ninjan', id, name, copies: 1, ...speech.told(textOf(id)), suit, value };
}
