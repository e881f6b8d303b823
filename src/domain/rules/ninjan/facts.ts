import type { GameFacts } from '../ruleset.js';
import type { NinjanTypes } from './state.js';

export const facts: GameFacts<NinjanTypes> = {
  cardsIn: ({ piles, seats }) =>
    [
      ...piles.flat(),
      ...seats.flatMap((own) =>
        [own.hand, own.pick, own.captured, own.withdrawnUnseen, own.withdrawnPick].flat(),
      ),
    ].filter((card) => card !== null),
  shownBy({ type, data }, viewer) {
    if (type === 'CardsDealt') return [data.piles, data.hands.find(({ seat }) => seat === viewer)];
    if (type === 'PicksRevealed') return data.picks;
    if (type === 'ThrowsRevealed') return data.throws;
    return undefined;
  },
};
