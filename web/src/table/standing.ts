import type { GameEvent, Schemas } from '../api/types.js';
import { lastMoveOf } from './last-move.js';

/** The terms of a timed game say so too. */
export const TIMEOUTS_TO_FORFEIT = 3;

export interface Standing {
  readonly leftBecause: Schemas['Departure'] | undefined;
  /** Since the seat last moved by hand. */
  readonly timeouts: number;
  readonly wasNudged: boolean;
}

/** From the events, so that it holds for every match version and for a moment that is played back. */
export function standingOf(seat: number, events: readonly GameEvent[]): Standing {
  const sinceMove = events.slice(lastMoveOf(seat, events) + 1);
  const departures = events.filter((event) => event.type === 'SeatLeft');
  const timeouts = sinceMove.filter((event) => event.type === 'TimeRanOut');
  return {
    leftBecause: departures.find(({ data }) => data.seat === seat)?.data.reason,
    timeouts: timeouts.findLast(({ data }) => data.seat === seat)?.data.inARow ?? 0,
    wasNudged: sinceMove.some((event) => event.type === 'SeatNudged' && event.data.seat === seat),
  };
}
