import type { GameEvent, Replay, Schemas } from '../api/types.js';
import type { Scene } from '../table/kind.js';

export type Sight = Pick<Schemas['Frame'], 'seq' | 'table' | 'left' | 'waitingFor'>;

/** A frame of a replay as the table draws it. There is none before the deal. */
export function frameScene(
  { seats, you, cards, result, version }: Replay,
  { seq, table, left, waitingFor }: Sight,
  past: readonly GameEvent[],
  recent: readonly GameEvent[],
): Scene | null {
  if (!table) return null;
  return {
    table,
    seats: seats.map((occupant, seat) => ({ ...occupant, left: left.includes(seat) })),
    you,
    waitingFor,
    winners: (seq === version && result?.winners) || [],
    cards,
    past,
    recent,
  };
}
