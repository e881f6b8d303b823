// Prints new weights for src/domain/strategy/ninjan/weights.ts, starting from those that are there.
import { range } from '../../dist/domain/rules/lists.js';
import { DECK, PILES, ROUNDS } from '../../dist/domain/rules/ninjan/cards.js';
import { Board, suitAt, valueAt } from '../../dist/domain/strategy/ninjan/board.js';
import { casualPick, greedyPick } from '../../dist/domain/strategy/ninjan/picking.js';
import { pickWeights } from '../../dist/domain/strategy/ninjan/weights.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { climb } from './climb.js';

const GAMES = 600;

function deal(board, rng) {
  const deck = rng.chance().shuffle(range(DECK.length)).items;
  for (const [pile, card] of deck.splice(0, PILES).entries()) {
    board.piles.tops[pile] = suitAt(card);
    board.piles.sums[pile] = valueAt(card);
  }
  for (const seat of board.seats) {
    seat.score = 0;
    for (let count = 0; count < ROUNDS; count++) seat.hand.add(deck.pop());
  }
}

/** The mean lead at tables of one kind of rival (the current weights, greedy or random), and at mixed ones. */
function meanLead(seats, weights, seed, current) {
  const rng = new Rng(seed);
  const board = new Board(seats);
  const own = (piles, hand) => casualPick(piles, hand, weights);
  const peer = (piles, hand) => casualPick(piles, hand, current);
  const field = [peer, greedyPick, (_, hand) => hand.card(rng.below(hand.size))];
  let lead = 0;
  for (let game = 0; game < GAMES; game++) {
    deal(board, rng);
    const rival = field[game % (field.length + 1)];
    const pickers = range(seats).map((seat) => (seat === 0 ? own : (rival ?? rng.pick(field))));
    for (let round = 0; round < ROUNDS; round++) {
      pickers.forEach((picker, seat) => board.pick(seat, picker(board.piles, board.seat(seat).hand)));
      board.reveal();
      board.finishRound();
    }
    const [score, ...others] = board.seats.map((seat) => seat.score);
    lead += Math.tanh((score - Math.max(...others)) / 10);
  }
  return lead / GAMES;
}

for (const seats of [2, 4]) {
  const score = (...trial) => meanLead(seats, ...trial);
  console.log(seats, climb(pickWeights(seats), score, { steps: 1200, nudge: 0.08, rate: 0.3 }));
}
