import type { GameEvent } from '../api/types.js';

/** The events from the start of the command that the last one belongs to. */
export function lastCommand(events: readonly GameEvent[]): readonly GameEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ cause }) => cause !== undefined),
    ),
  );
}
