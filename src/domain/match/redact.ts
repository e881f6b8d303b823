import type { DomainEvent, Viewer } from '../rules/ruleset.js';
import type { SeenEvent } from './event-schema.js';
import { type ChainEvent, isMatchEvent, type MatchEvent } from './events.js';
import type { MatchNames } from './names.js';
import { narrateMatch } from './narrate.js';
import { type MatchState, rulesetOf } from './state.js';

function redactMatch({ type, data }: MatchEvent, viewer: Viewer): MatchEvent['data'] {
  if (viewer === 'all') return data;
  switch (type) {
    case 'GameCreated':
      return {
        ruleset: data.ruleset,
        rulesVersion: data.rulesVersion,
        matchVersion: data.matchVersion,
        seats: data.seats,
        visibility: data.visibility,
        options: data.options,
        decks: data.decks,
        clock: data.clock,
        reserved: data.reserved,
        rematchOf: data.rematchOf,
        commitment: data.commitment,
        arranged: data.arranged,
        ...(data.rated !== undefined && { rated: data.rated }),
        ...(data.holidays !== undefined && { holidays: data.holidays }),
        ...(data.pairing && { pairing: data.pairing }),
      };
    case 'StandingOrderSet':
      return viewer === data.seat ? { seat: data.seat, order: data.order ?? null } : { seat: data.seat };
    // Every field of these is public.
    case 'SeatTaken':
    case 'SeatFreed':
    case 'GameStarted':
    case 'SeatLeft':
    case 'TimeRanOut':
    case 'SeatNudged':
    case 'HolidayStarted':
    case 'HolidayEnded':
    case 'OutageCredited':
    case 'GameFinished':
    case 'GameCancelled':
      return data;
  }
}

/** The event with the fields that the viewer may not see left out. */
export function redacted(game: Pick<MatchState, 'terms'>, event: ChainEvent, viewer: Viewer): DomainEvent {
  return isMatchEvent(event)
    ? { type: event.type, data: redactMatch(event, viewer) }
    : rulesetOf(game).redact(event, viewer);
}

/** The event as the viewer may see it, with its sentence. */
export function seenEvent(
  game: Pick<MatchState, 'terms'>,
  event: ChainEvent,
  viewer: Viewer,
  names: MatchNames,
): SeenEvent {
  const ruleset = rulesetOf(game);
  const { seq, at, type, cause, hash } = event;
  const seen = redacted(game, event, viewer);
  const said = isMatchEvent(seen) ? narrateMatch(seen, ruleset, names) : ruleset.narrate(seen, names);
  const [{ data }, text, message] = [seen, names.speech.text(said), names.speech.message(said)];
  const shown = cause
    ? { seq, at, type, data, cause: viewer === 'all' ? cause : { by: cause.by }, hash, text }
    : { seq, at, type, data, hash, text };
  return message ? { ...shown, message } : shown;
}

/** The players whom these events name, some of whom may have left the lobby since. */
export function playerIdsIn(events: readonly ChainEvent[]): string[] {
  const ids: string[] = [];
  for (const { data } of events) {
    if ('playerId' in data && typeof data.playerId === 'string') ids.push(data.playerId);
  }
  return ids;
}
