import { at } from '../lists.js';
import { moveAll, type Movement, OUTSIDE } from '../movements.js';
import type { Viewer } from '../ruleset.js';
import type { NinjanEvent } from './schemas.js';
import type { NinjanState } from './state.js';
import { seesSeat } from './view.js';

/** The event names no card, but what a seat took with it never changes afterwards. */
function withdrawal(state: NinjanState, seat: number, viewer: Viewer): Movement[] {
  const { withdrawnUnseen: unseen, withdrawnPick, leftWithHiddenPick } = at(state.seats, seat);
  const [pick, to] = [`pick:${seat}`, `withdrawn:${seat}`];
  const taken = unseen.map((card, index) => ({
    from: leftWithHiddenPick && index === unseen.length - 1 ? pick : `hand:${seat}`,
    to,
    card: seesSeat(viewer, seat) ? card : undefined,
  }));
  return withdrawnPick === null ? taken : [...taken, { from: pick, to, card: withdrawnPick }];
}

export function movements({ type, data }: NinjanEvent, state: NinjanState, viewer: Viewer): Movement[] {
  switch (type) {
    case 'CardsDealt':
      return [
        ...data.piles.map((card, pile) => ({ from: OUTSIDE, to: `pile:${pile}`, card })),
        ...data.hands.flatMap(({ seat, size, cards }) => moveAll(OUTSIDE, `hand:${seat}`, size, cards)),
      ];
    case 'CardPicked':
      return [{ from: `hand:${data.seat}`, to: `pick:${data.seat}`, card: data.card }];
    case 'PicksRevealed':
      return data.picks.map(({ seat, card }) => ({ from: `pick:${seat}`, to: `pick:${seat}`, card }));
    case 'PileCaptured':
      return [
        ...moveAll(`pile:${data.pile}`, `captured:${data.seat}`, data.captured.length, data.captured),
        { from: `pick:${data.seat}`, to: `pile:${data.pile}`, card: data.card },
      ];
    case 'CardStacked':
      return [{ from: `pick:${data.seat}`, to: `pile:${data.pile}`, card: data.card }];
    case 'HandWithdrawn':
      return withdrawal(state, data.seat, viewer);
    case 'TiebreakStarted':
    case 'SuitThrown':
    case 'ThrowsRevealed':
      return [];
  }
}
