import { isForbidden } from '../collection.js';
import { clearAway } from './clear-away.js';
import { seatsFrom } from '../state.js';
import { seatsToReach, type Share } from './task.js';

// The verbs that change whose turn it is, and how the game comes out.

export const skip: Share = ({ play }, seat) => {
  play.emit({ type: 'SkipImposed', data: { seat } });
  return true;
};

export const extraTurn: Share = ({ play }, seat) => {
  play.emit({ type: 'ExtraTurnGranted', data: { seat } });
  return true;
};

export const endTurn: Share = ({ play }) => {
  play.emit({ type: 'TurnCutShort', data: { seat: play.state.active } });
  return true;
};

export const reverse: Share = ({ play }, seat) => {
  play.emit({ type: 'OrderReversed', data: { seat } });
  return true;
};

/** Of several seats, the first wins. */
export const win: Share = ({ play, effect: { card } }, seat) => {
  if (isForbidden(play.state, seat, 'win')) return true;
  play.emit({ type: 'SeatWon', data: { seat, card } });
  return false;
};

/** The last seat in the game cannot lose. The effect may be over with its player, so it is taken up anew. */
export const lose: Share = ({ play, effect }) => {
  for (const seat of seatsToReach(play.state, effect)) {
    if (seatsFrom(play.state, seat).length === 1) break;
    play.emit({ type: 'SeatLost', data: { seat, card: effect.card } });
    clearAway(play, seat);
  }
  return false;
};
