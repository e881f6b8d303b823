import { at } from '../../rules/lists.js';
import { DECK } from '../../rules/ninjan/cards.js';
import type { NinjanMove, NinjanTable } from '../../rules/ninjan/schemas.js';
import type { NinjanTypes } from '../../rules/ninjan/state.js';
import { bestBy } from '../best-by.js';
import type { Rng } from '../rng.js';
import type { Glance } from '../strategy.js';
import { Board, suitAt, valueAt } from './board.js';
import { casualPick, greedyPick } from './picking.js';
import { pickWeights, type PickWeights } from './weights.js';

export function seatsInPlay(table: NinjanTable): number {
  return table.seats.filter(({ left }) => !left).length;
}

export function casual(
  { table, seat, moves }: Glance<NinjanTypes>,
  rng: Rng,
  weights: PickWeights = pickWeights(seatsInPlay(table)),
): NinjanMove {
  if (table.phase === 'tiebreak') return rng.pick(moves);
  if (table.phase === 'place') {
    const places = moves.filter((move) => move.type === 'place');
    return bestBy(places, ({ pile }) => placingMerit(table, seat, pile));
  }
  const board = Board.of(table);
  return { type: 'pick', card: at(DECK, casualPick(board.piles, board.seat(seat).hand, weights)) };
}

export function greedy({ table, seat, moves }: Glance<NinjanTypes>): NinjanMove {
  if (table.phase === 'tiebreak')
    return at(moves, (seat + (table.tiebreak?.bouts.length ?? 0)) % moves.length);
  const board = Board.of(table);
  const { hand, pick } = board.seat(seat);
  if (table.phase === 'place') return { type: 'place', pile: board.piles.greedyPile(pick) };
  return { type: 'pick', card: at(DECK, greedyPick(board.piles, hand)) };
}

/** The seat's lead once the known cards of this round are down, and its prospects for the next. */
function placingMerit(table: NinjanTable, seat: number, pile: number): number {
  const board = Board.of(table);
  board.placeNext(pile);
  board.finishRound();
  const { hand, score } = board.seat(seat);
  const rivals = seatsInPlay(table) - 1;
  const rivalScore = (board.seats.reduce((sum, other) => sum + other.score, 0) - score) / rivals;
  if (hand.size === 0) return score - rivalScore;
  let prospect = 0;
  for (let index = 0; index < hand.size; index++) {
    const card = hand.card(index);
    const chanceToBeFirst = ((valueAt(card) + 7) / 18) ** (2 * rivals);
    prospect = Math.max(prospect, board.piles.gain(suitAt(card)) * chanceToBeFirst);
  }
  const onOffer = Math.max(0, ...board.piles.sums);
  return score - rivalScore + (prospect * (rivals + 1) - onOffer) / rivals / 2;
}
