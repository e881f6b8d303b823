import type { GameFacts, Viewer } from '../ruleset.js';
import type { Ninjitsu } from './types.js';

const knows = (viewer: Viewer, seenBy: readonly number[] | null): boolean =>
  seenBy?.some((seat) => seat === viewer) ?? true;

export const facts: GameFacts<Ninjitsu> = {
  cardsIn: ({ deck, discards, turnedUp, seats, effects, announcements }) => [
    ...deck,
    ...discards,
    ...(turnedUp === null ? [] : [turnedUp]),
    ...seats.flatMap(({ hand, collection }) => [...hand, ...collection.map(({ card }) => card)]),
    ...effects.filter(({ holdsCard }) => holdsCard).map(({ card }) => card),
    ...announcements.flatMap(({ card }) => card ?? []),
  ],
  isTelltale: ({ type, data }) => type === 'CardSurfaced' || (type === 'MoveAnnounced' && data.as === 'win'),
  shownBy({ type, data }, viewer) {
    switch (type) {
      case 'ActionPlayed':
      case 'TreasurePlayed':
      case 'PermanentPlayed':
      case 'SecretStolen':
      case 'SecretRevealed':
      case 'CardDiscarded':
      case 'CardSurfaced':
      case 'CursePlayed':
        return data.card;
      case 'MoveAnnounced':
        return [data.seat, data.as, knows(viewer, data.seenBy) ? data.card : null];
      case 'CardSent':
        return knows(viewer, data.seenBy) ? data.card : undefined;
      case 'SecretPlayed':
        return data.seenBy !== undefined && knows(viewer, data.seenBy) ? data.card : undefined;
      case 'HandWatched':
      case 'DeckPeeked':
        return knows(viewer, data.seenBy) ? data.cards : undefined;
      case 'MoveSettled':
        return data.discarded ?? undefined;
      case 'CardsShown':
        return data.shown;
      case 'CardAskedFor':
        return data.count;
      case 'HandsPassed':
        return data.passes.find(({ to }) => to === viewer)?.cards;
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
