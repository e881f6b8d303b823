import type { Text } from '../../../messages/message.js';
import type { Deck, DeckCard } from './schema.js';
import { shippedDecks } from './shipped/index.js';

// A game holds a copy of its decks, so what ships is known by its English name. Any other name is its owner's own.

const CARDS = new Map(
  [...shippedDecks.values()].flatMap(({ cards }) => cards.map(({ id, name }) => [id, name] as const)),
);
const DECKS = new Map([...shippedDecks].map(([id, { name }]) => [name, id]));

export function cardName({ id, name }: Pick<DeckCard, 'id' | 'name'>): Text {
  return CARDS.get(id) === name ? { key: `card.${id}` } : name;
}

export function deckName({ name }: Pick<Deck, 'name'>): Text {
  const id = DECKS.get(name);
  return id === undefined ? name : { key: `deck.${id}` };
}
