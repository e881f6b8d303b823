import type { Viewer } from '../ruleset.js';
import { sumOf } from './cards.js';
import { beatenPiles, nextCard } from './moves.js';
import type { NinjanEvent, NinjanTable, SeatView } from './schemas.js';
import { cloneTiebreak, type NinjanState, type SeatState } from './state.js';

export function seesSeat(viewer: Viewer, seat: number): boolean {
  return viewer === seat || viewer === 'all';
}

export function placementOf(state: NinjanState): NinjanTable['placement'] {
  const card = nextCard(state);
  if (card === null) return null;
  return beatenPiles(state.piles, card).length > 0 ? 'capture' : 'stack';
}

export function view(state: NinjanState, viewer: Viewer): NinjanTable {
  return {
    ruleset: 'ninjan',
    round: state.round,
    phase: state.phase,
    piles: state.piles.map((pile) => [...pile]),
    pileSums: state.piles.map(sumOf),
    order: [...state.order],
    placement: placementOf(state),
    tiebreak: cloneTiebreak(state.tiebreak),
    seats: state.seats.map((own, seat) => viewSeat(own, seesSeat(viewer, seat), state.revealed)),
  };
}

function viewSeat(own: SeatState, isSeen: boolean, revealed: boolean): SeatView {
  const withdrawn = isSeen ? [...own.withdrawnUnseen] : [];
  if (own.withdrawnPick !== null) withdrawn.push(own.withdrawnPick);
  return {
    hand: isSeen ? [...own.hand] : null,
    handSize: own.hand.length,
    pick: isSeen || revealed ? own.pick : null,
    hasPicked: own.pick !== null,
    captured: [...own.captured],
    score: own.score,
    throw: isSeen ? own.throw : null,
    hasThrown: own.throw !== null,
    left: own.left,
    withdrawn,
  };
}

export function redact(event: NinjanEvent, viewer: Viewer): NinjanEvent {
  const { type, data } = event;
  switch (type) {
    case 'CardsDealt': {
      const hands = data.hands.map((hand) =>
        seesSeat(viewer, hand.seat) ? hand : { seat: hand.seat, size: hand.size },
      );
      return { type, data: { stream: data.stream, piles: data.piles, hands } };
    }
    case 'CardPicked':
      return seesSeat(viewer, data.seat) ? event : { type, data: { seat: data.seat, forced: data.forced } };
    case 'SuitThrown':
      return seesSeat(viewer, data.seat) ? event : { type, data: { seat: data.seat } };
    case 'PicksRevealed':
    case 'PileCaptured':
    case 'CardStacked':
    case 'TiebreakStarted':
    case 'ThrowsRevealed':
    case 'HandWithdrawn':
      return event;
  }
}
