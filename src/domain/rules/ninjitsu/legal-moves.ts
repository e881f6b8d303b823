import { at } from '../lists.js';
import { candidateCards, candidateSlots, notYetPicked } from './effects/candidates.js';
import { seatsToReach } from './effects/task.js';
import type { NinjitsuMove } from './moves.js';
import { cardOf, innermost, opponentsOf, stepOf, type Question, type State } from './state.js';

function addPlays(state: State, seat: number, moves: NinjitsuMove[]): NinjitsuMove[] {
  let previous = '';
  for (const card of at(state.seats, seat).hand) {
    if (card !== previous) for (const as of cardOf(state, card).ways) moves.push({ type: 'play', card, as });
    previous = card;
  }
  return moves;
}

function turnMoves(state: State, seat: number): NinjitsuMove[] {
  const moves = addPlays(state, seat, [{ type: 'draw' }]);
  for (let other = 0; other < state.seats.length; other++) {
    if (other === seat) continue;
    for (const { slot, as } of at(state.seats, other).collection) {
      if (as === 'secret') moves.push({ type: 'steal', slot });
    }
  }
  if (state.victory === 'claim') moves.push({ type: 'claim' });
  return moves;
}

function picks(state: State, { seat, kind, of }: Question): NinjitsuMove[] {
  const effect = innermost(state);
  const step = stepOf(state, effect);
  if (kind === 'slot') {
    const slots = notYetPicked(candidateSlots(state, step, of ?? seat), effect.picked);
    return slots.map((slot) => ({ type: 'choose', slot }));
  }
  const cards = new Set(notYetPicked(candidateCards(state, step, seat), effect.picked));
  return [...cards].map((card) => ({ type: 'choose', card }));
}

export function legalMoves(state: State, seat: number): NinjitsuMove[] {
  const { question } = state;
  if (question?.seat !== seat) return [];
  switch (question.kind) {
    case 'turn':
      return turnMoves(state, seat);
    case 'play':
      return addPlays(state, seat, []);
    case 'accept':
      return [{ type: 'accept' }, { type: 'decline' }];
    case 'seat':
      return seatsToReach(state, innermost(state)).map((chosen) => ({ type: 'choose', seat: chosen }));
    case 'receiver':
      return opponentsOf(state, seat).map((chosen) => ({ type: 'choose', seat: chosen }));
    case 'slot':
    case 'card':
      return picks(state, question);
  }
}
