import type { GameFacts } from '../ruleset.js';
import type { Ninjitsu } from './types.js';

export const facts: GameFacts<Ninjitsu> = {
  cardsIn: ({ deck, discards, turnedUp, seats, effects }) => [
    ...deck,
    ...discards,
    ...(turnedUp === null ? [] : [turnedUp]),
    ...seats.flatMap(({ hand, collection }) => [...hand, ...collection.map(({ card }) => card)]),
    ...effects.filter(({ holdsCard }) => holdsCard).map(({ card }) => card),
  ],
  shownBy({ type, data }, viewer) {
    switch (type) {
      case 'ActionPlayed':
      case 'TreasurePlayed':
      case 'PermanentPlayed':
      case 'SecretStolen':
      case 'SecretRevealed':
      case 'CardDiscarded':
        return data.card;
      case 'CardDrawn':
        return viewer === data.seat ? data.card : undefined;
      case 'CardsDealt':
      case 'SecretsPeeked':
      case 'HandPeeked':
        return viewer === data.seat ? data.cards : undefined;
      case 'CardTaken':
        return viewer === data.to ? data.card : undefined;
      case 'CardMoved':
        return viewer === data.to ? data.moved.card : undefined;
      case 'CardsSwapped':
        if (viewer === data.seat) return data.received.card;
        return viewer === data.other ? data.given.card : undefined;
      default:
        return undefined;
    }
  },
};
