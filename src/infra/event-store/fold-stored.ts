import { setImmediate as nextTurn } from 'node:timers/promises';
import { createdMatch, evolve } from '../../domain/match/evolve.js';
import type { MatchState } from '../../domain/match/state.js';
import type { EventReader } from './event-reader.js';

/** Nearly every game fits in one. */
const EVENTS_IN_PAGE = 500;

export interface Folded {
  readonly state: MatchState;
  /** The next event belongs to the same command. */
  readonly midCommand: boolean;
}

/**
 * A game's state after event `upTo`, or after its last. It reads a page at a time, so that even the
 * largest game takes little memory and stalls nobody.
 */
export async function foldStored(reader: EventReader, id: string, upTo = Infinity): Promise<Folded> {
  let state: MatchState | undefined;
  for (;;) {
    const after = state?.version ?? 0;
    const wanted = Math.min(EVENTS_IN_PAGE, upTo + 1 - after);
    const events = await reader.events(id, after, wanted);
    for (const event of events) {
      if (!state) state = createdMatch(id, event);
      else if (event.seq > upTo) return { state, midCommand: event.cause === undefined };
      else evolve(state, event);
    }
    if (!state) throw new Error(`Game ${id} has no events.`);
    if (events.length < wanted) return { state, midCommand: false };
    // The embedded database answers without ever yielding to the event loop.
    await nextTurn();
  }
}
