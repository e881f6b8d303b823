import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChainEvent } from '../../domain/match/events.js';
import { createdMatch, evolve } from '../../domain/match/evolve.js';
import { type MatchState, rulesetOf } from '../../domain/match/state.js';
import { matchRulesOf } from '../../domain/match/versions.js';
import { DamagedGame } from './damaged-game.js';
import type { EventReader, StoredHead } from './event-reader.js';

/** Nearly every game fits in one. */
const EVENTS_IN_PAGE = 500;

export interface Folded {
  readonly state: MatchState;
  /** The next event belongs to the same command. */
  readonly midCommand: boolean;
}

function requireKnownVersions(state: MatchState): void {
  rulesetOf(state);
  matchRulesOf(state);
}

/** Folds one more event, in place. Throws `DamagedGame`. */
export function withEvent(id: string, state: MatchState | undefined, event: ChainEvent): MatchState {
  const expected = (state?.version ?? 0) + 1;
  if (event.seq !== expected) throw new DamagedGame(id, `event ${expected} is missing`);
  try {
    if (state) evolve(state, event);
    else state = createdMatch(id, event);
    const { ruleset, rulesVersion, matchVersion } = state.terms;
    if (!ruleset || !rulesVersion || !matchVersion) throw new Error('The terms name no rules.');
  } catch (cause) {
    throw new DamagedGame(id, `event ${event.seq} cannot be folded`, { cause });
  }
  // A version that this release lacks is no damage, so the game is not set aside for it.
  if (event.seq === 1) requireKnownVersions(state);
  return state;
}

/**
 * A game's state after event `upTo`, or after its last. It reads a page at a time, so that even the
 * largest game takes little memory and stalls nobody. Throws `DamagedGame`.
 */
export async function foldStored(reader: EventReader, id: string, upTo = Infinity): Promise<Folded> {
  let state: MatchState | undefined;
  for (;;) {
    const after = state?.version ?? 0;
    const wanted = Math.min(EVENTS_IN_PAGE, upTo + 1 - after);
    const events = await reader.events(id, after, wanted);
    for (const event of events) {
      if (state && event.seq > upTo) return { state, midCommand: event.cause === undefined };
      state = withEvent(id, state, event);
    }
    if (!state) throw new DamagedGame(id, 'it has no events');
    if (events.length < wanted) return { state, midCommand: false };
    // The embedded database answers without ever yielding to the event loop.
    await nextTurn();
  }
}

/** Holds a game's last state to a head that was read before: no append is acknowledged without its events. */
export function requireWhole(state: MatchState, head: StoredHead | undefined): MatchState {
  if (head && head.version > state.version)
    throw new DamagedGame(state.id, `event ${state.version + 1} is missing`);
  return state;
}

/** The game's last state from all its events, trusting no checkpoint. */
export async function foldChecked(
  reader: EventReader,
  id: string,
  head: StoredHead | undefined,
): Promise<MatchState> {
  return requireWhole((await foldStored(reader, id)).state, head);
}
