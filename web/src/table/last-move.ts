import type { GameEvent } from '../api/types.js';

const NO_MOVES: readonly GameEvent['type'][] = [
  'StandingOrderSet',
  'SeatNudged',
  'HolidayStarted',
  'HolidayEnded',
  'SeatTaken',
  'SeatFreed',
];

/** The index of the first event of the seat's last move by hand, or -1. */
export function lastMoveOf(seat: number, events: readonly GameEvent[]): number {
  return events.findLastIndex(({ cause, type }, index) => {
    if (cause?.by !== 'player' || NO_MOVES.includes(type)) return false;
    // A draw from an empty deck begins with the reshuffle, which names no seat.
    const data = events[type === 'DeckReshuffled' ? index + 1 : index]?.data;
    return data !== undefined && 'seat' in data && data.seat === seat;
  });
}
