import type { GameEvent } from '../api/types.js';
import type { Stretch } from '../worker/jobs.js';
import type { Sight } from './frame-scene.js';

/** The table at the end of a stretch. */
export function presentOf({ view: { version, table, seats, waitingFor } }: Stretch): Sight {
  return { seq: version, table, waitingFor, left: seats.flatMap(({ left }, seat) => (left ? [seat] : [])) };
}

export function eventsUpTo(seq: number, stretches: readonly Stretch[]): GameEvent[] {
  return stretches
    .flatMap(({ replay }) => replay.frames)
    .filter((frame) => frame.seq <= seq)
    .map(({ event }) => event);
}
