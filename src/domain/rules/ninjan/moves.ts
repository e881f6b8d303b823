import { at, range } from '../lists.js';
import { PILES, SUITS, suitOf, victimOf, type Card } from './cards.js';
import type { NinjanMove } from './schemas.js';
import type { NinjanState } from './state.js';

/** The piles whose top card this card beats. */
export function beatenPiles(piles: readonly (readonly Card[])[], card: Card): number[] {
  const victim = victimOf(suitOf(card));
  const beaten: number[] = [];
  for (let index = 0; index < PILES; index++) {
    if (at(piles, index).at(-1)?.startsWith(victim)) beaten.push(index);
  }
  return beaten;
}

/** The revealed card that is placed next. */
export function nextCard(state: NinjanState): Card | null {
  const seat = state.order[0];
  return seat === undefined ? null : at(state.seats, seat).pick;
}

/** Every move that the seat could make now. If there is just one, the seat is not asked. */
export function possibleMoves(state: NinjanState, seat: number): NinjanMove[] {
  const own = at(state.seats, seat);
  switch (state.phase) {
    case 'pick':
      return own.pick === null ? own.hand.map((card) => ({ type: 'pick', card })) : [];
    case 'place': {
      if (state.order[0] !== seat || own.pick === null) return [];
      const beaten = beatenPiles(state.piles, own.pick);
      return (beaten.length > 0 ? beaten : range(PILES)).map((pile) => ({ type: 'place', pile }));
    }
    case 'tiebreak':
      return isAsked(state, seat) ? SUITS.map((suit) => ({ type: 'throw', suit })) : [];
    case 'over':
      return [];
  }
}

export function isAsked(state: NinjanState, seat: number): boolean {
  const own = at(state.seats, seat);
  switch (state.phase) {
    case 'pick':
      return own.pick === null && own.hand.length > 1;
    case 'place':
      return state.order[0] === seat && own.pick !== null && beatenPiles(state.piles, own.pick).length !== 1;
    case 'tiebreak':
      return own.throw === null && state.tiebreak?.contenders.includes(seat) === true;
    case 'over':
      return false;
  }
}

export function waitingFor(state: NinjanState): number[] {
  const asked: number[] = [];
  for (let seat = 0; seat < state.seats.length; seat++) if (isAsked(state, seat)) asked.push(seat);
  return asked;
}

export function legalMoves(state: NinjanState, seat: number): NinjanMove[] {
  return isAsked(state, seat) ? possibleMoves(state, seat) : [];
}

export function decisionsPut(state: NinjanState, seat: number): number {
  return at(state.seats, seat).decided + (isAsked(state, seat) ? 1 : 0);
}
