import { findRuleset } from '../../rules/catalogue.js';
import { faultsOf } from '../../rules/faults.js';
import type { Fault } from '../../rules/ruleset.js';
import { isoTime } from '../../time.js';
import type { Cause } from '../commands.js';
import type { ChainEvent, MatchEvent } from '../events.js';
import { createdMatch } from '../evolve.js';
import { Refusal } from '../refusal.js';
import { type MatchState, setupOf } from '../state.js';
import { MATCH_VERSION, type Terms } from '../terms.js';
import { HOST_SEAT, requireActor } from './guards.js';
import { Run, seal, type Sealer } from './run.js';

function termsFaults(terms: Terms): Fault[] {
  const ruleset = findRuleset(terms.ruleset, terms.rulesVersion);
  if (!ruleset || terms.matchVersion !== MATCH_VERSION) {
    const version = `version ${terms.rulesVersion} of ${terms.ruleset} on match version ${terms.matchVersion}`;
    return [{ pointer: '/ruleset', detail: `This release does not know ${version}.` }];
  }
  const { min, max } = ruleset.seats;
  if (terms.seats < min || terms.seats > max) {
    return [{ pointer: '/seats', detail: `${ruleset.name} is for ${min} to ${max} seats.` }];
  }
  if (terms.clock && terms.clock.capSeconds < terms.clock.startSeconds) {
    return [{ pointer: '/clock/capSeconds', detail: 'capSeconds must be at least startSeconds.' }];
  }
  const options = ruleset.schemas.options.safeParse(terms.options);
  if (!options.success) return faultsOf(options.error, '/options');
  if ((ruleset.decks?.named(options.data).length ?? 0) !== terms.decks.length) {
    return [{ pointer: '/options', detail: 'The decks are not the ones that the options name.' }];
  }
  return ruleset.faults(setupOf(terms, terms.seats));
}

export function requirePlayable(faults: readonly Fault[]): void {
  if (faults.length > 0) {
    throw new Refusal('invalid-terms', faults.map((fault) => fault.detail).join(' '), faults);
  }
}

/** Runs a game's first command, which also seats its host. */
export function createMatch(
  id: string,
  cause: Cause,
  now: number,
  sealer: Sealer,
): { state: MatchState; events: ChainEvent[] } {
  const { command, playerId = null } = cause;
  if (command.type !== 'create') throw new Refusal('not-allowed', 'A game begins with a create command.');
  requireActor({ cause }, 'player');
  const { terms, entropy } = command;
  requirePlayable(termsFaults(terms));

  const creation: MatchEvent = {
    type: 'GameCreated',
    data: { ...terms, commitment: sealer.commitment, arranged: terms.deal !== null },
  };
  const first = seal(sealer, id, { seq: 1, at: isoTime(now), ...creation, cause });
  const run = new Run(createdMatch(id, first), cause, now, sealer);
  run.events.push(first);
  run.record({ type: 'SeatTaken', data: { seat: HOST_SEAT, playerId, bot: null, entropy } });
  return { state: run.match, events: run.events };
}
