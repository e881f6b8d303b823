import type { NinjanEvent } from '../../../src/domain/rules/ninjan/schemas.js';
import type { NinjanState } from '../../../src/domain/rules/ninjan/state.js';
import type { StoredEvent as NinjitsuEvent } from '../../../src/domain/rules/ninjitsu/events.js';
import type { State as NinjitsuState } from '../../../src/domain/rules/ninjitsu/state.js';
import type { DomainEvent, Ruleset, Viewer } from '../../../src/domain/rules/ruleset.js';

/** What the battery must be told about a game. It is written from the rules, apart from `redact` and `view`. */
export interface GameFacts {
  /** Every card in the game, wherever it lies. */
  cardsIn(state: object): readonly string[];
  /** The secrets that a rule shows to the viewer in this stored event; undefined if it shows none. */
  shownBy(event: DomainEvent, viewer: Viewer): unknown;
}

const ninjan: GameFacts = {
  cardsIn: ({ piles, seats }: NinjanState) =>
    [
      ...piles.flat(),
      ...seats.flatMap((own) =>
        [own.hand, own.pick, own.captured, own.withdrawnUnseen, own.withdrawnPick].flat(),
      ),
    ].filter((card) => card !== null),
  shownBy({ type, data }: NinjanEvent, viewer) {
    if (type === 'CardsDealt') return [data.piles, data.hands.find(({ seat }) => seat === viewer)];
    if (type === 'PicksRevealed') return data.picks;
    if (type === 'ThrowsRevealed') return data.throws;
    return undefined;
  },
};

const ninjitsu: GameFacts = {
  cardsIn: ({ deck, discards, turnedUp, seats, effects }: NinjitsuState) => [
    ...deck,
    ...discards,
    ...(turnedUp === null ? [] : [turnedUp]),
    ...seats.flatMap(({ hand, collection }) => [...hand, ...collection.map(({ card }) => card)]),
    ...effects.filter(({ holdsCard }) => holdsCard).map(({ card }) => card),
  ],
  shownBy({ type, data }: NinjitsuEvent, viewer) {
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

const FACTS: Record<string, GameFacts> = { ninjan, ninjitsu };

export function factsOf({ id }: Ruleset): GameFacts {
  const facts = FACTS[id];
  if (!facts) throw new Error(`Tell the battery about ${id} in test/support/battery/game-facts.ts.`);
  return facts;
}
