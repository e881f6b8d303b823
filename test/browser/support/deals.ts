import type { Player } from '../../support/api.js';

/** A game of Ninjitsu in which seat 0 begins. Each hand is four cards, and any further ones are the top of the deck. */
export const ninjitsu = (hands: string[], options: object = {}) => ({
  ruleset: 'ninjitsu',
  matchVersion: 2,
  options: { firstSeat: 0, ...options },
  deal: hands.flatMap((hand) => hand.split(' ')),
});

export const lay = (player: Player, id: string, card: string, as: string) =>
  player.move(id, { type: 'play', card, as });

const suit = (name: string, values: number[]) => values.map((value) => `${name}:${value}`);

/** Seat 0 holds rocks, each of which has to take the pile of −5. */
export const BAD_CAPTURE = {
  deal: [
    'scissors:-5',
    'rock:4',
    'paper:3',
    ...suit('rock', [1, 2, 3, 5, 6, 7, 8, 9, 10]),
    ...suit('paper', [-2, -1, 1, 2, 4, 5, 6, 7, 8]),
  ],
};

export const clockOf = (startSeconds: number) => ({
  startSeconds,
  incrementSeconds: 0,
  capSeconds: startSeconds,
  onTimeout: 'autoplay',
});
