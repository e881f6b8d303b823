import type { Movement } from '../rules/movements.js';
import type { Viewer } from '../rules/ruleset.js';
import { type ChainEvent, isMatchEvent } from './events.js';
import { type MatchState, rulesetOf } from './state.js';

/** Where the event took cards, as the viewer may know it. `state` is no earlier than the event. */
export function movementsOf(state: MatchState, event: ChainEvent, viewer: Viewer): Movement[] {
  if (isMatchEvent(event) || !state.position) return [];
  const ruleset = rulesetOf(state);
  return ruleset.movements?.(ruleset.redact(event, viewer), state.position, viewer) ?? [];
}
