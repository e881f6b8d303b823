import { shuffleDeck } from '../deal.js';
import { at, range } from '../lists.js';
import type { Play, Setup } from '../ruleset.js';
import { DECK, PILES, ROUNDS, inStandardOrder, sumOf } from './cards.js';
import { beatenPiles } from './moves.js';
import type { NinjanMove } from './schemas.js';
import type { NinjanTypes } from './state.js';

export function start(play: Play<NinjanTypes>, setup: Setup<NinjanTypes>): void {
  const { stream, items } = shuffleDeck(play.chance, DECK, setup.deal);
  const piles = items.splice(0, PILES);
  const hands = range(setup.seats).map((seat) => ({
    seat,
    size: ROUNDS,
    cards: inStandardOrder(items.splice(0, ROUNDS)),
  }));
  play.emit({ type: 'CardsDealt', data: { stream, piles, hands } });
}

export function makeMove(play: Play<NinjanTypes>, seat: number, move: NinjanMove, forced: boolean): void {
  switch (move.type) {
    case 'pick':
      return play.emit({ type: 'CardPicked', data: { seat, card: move.card, forced } });
    case 'place':
      return place(play, seat, move.pile, forced);
    case 'throw':
      return play.emit({ type: 'SuitThrown', data: { seat, suit: move.suit } });
  }
}

export function leave(play: Play<NinjanTypes>, seat: number): void {
  play.emit({ type: 'HandWithdrawn', data: { seat } });
}

function place(play: Play<NinjanTypes>, seat: number, pile: number, forced: boolean): void {
  const { piles, seats } = play.state;
  const card = at(seats, seat).pick;
  if (card === null) throw new RangeError(`Seat ${seat} has no card to place.`);
  if (!beatenPiles(piles, card).includes(pile)) {
    return play.emit({ type: 'CardStacked', data: { seat, pile, card } });
  }
  const captured = [...at(piles, pile)];
  play.emit({ type: 'PileCaptured', data: { seat, pile, card, captured, points: sumOf(captured), forced } });
}
