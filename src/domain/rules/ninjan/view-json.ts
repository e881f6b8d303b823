import { at } from '../lists.js';
import type { Viewer } from '../ruleset.js';
import type { Card } from './cards.js';
import type { SeatView } from './schemas.js';
import type { NinjanState } from './state.js';
import { centre, seesSeat, viewSeat } from './view.js';

// What is hidden is decided in view.ts alone. Every word here is a card or a fixed name, and needs no escapes.

function quoted(word: string | null): string {
  return word === null ? 'null' : `"${word}"`;
}

function cardsJson(cards: readonly Card[] | null): string {
  if (cards === null) return 'null';
  return cards.length === 0 ? '[]' : `["${cards.join('","')}"]`;
}

function seatJson(seat: SeatView): string {
  return `{"hand":${cardsJson(seat.hand)},"handSize":${seat.handSize},"pick":${quoted(seat.pick)},"hasPicked":${seat.hasPicked},"captured":${cardsJson(seat.captured)},"score":${seat.score},"throw":${quoted(seat.throw)},"hasThrown":${seat.hasThrown},"left":${seat.left},"withdrawn":${cardsJson(seat.withdrawn)}}`;
}

export function viewWriter(state: NinjanState): (viewer: Viewer) => string {
  const opening = `${JSON.stringify(centre(state)).slice(0, -1)},"seats":[`;
  const { seats, revealed } = state;
  const unseen = seats.map((own) => seatJson(viewSeat(own, false, revealed)));
  return (viewer) => {
    let text = opening;
    for (let seat = 0; seat < seats.length; seat++) {
      if (seat > 0) text += ',';
      text += seesSeat(viewer, seat) ? seatJson(viewSeat(at(seats, seat), true, revealed)) : at(unseen, seat);
    }
    return `${text}]}`;
  };
}
