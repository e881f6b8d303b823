import { say } from '../../messages/message.js';
import type { Fault } from '../../rules/ruleset.js';
import { isoTime } from '../../time.js';
import type { Cause } from '../commands.js';
import type { ChainEvent, MatchEvent } from '../events.js';
import { createdMatch } from '../evolve.js';
import { Refusal, unplayable } from '../refusal.js';
import type { MatchState } from '../state.js';
import { termsFaults } from '../terms-faults.js';
import { matchRulesOf } from '../versions.js';
import { HOST_SEAT, requireSender } from './guards.js';
import { Run, seal, type Sealer } from './run.js';

export function requirePlayable(faults: readonly Fault[]): void {
  if (faults.length > 0) throw unplayable(faults);
}

/** Runs a game's first command, which also seats its host, if it has one. */
export function createMatch(
  id: string,
  cause: Cause,
  now: number,
  sealer: Sealer,
): { state: MatchState; events: ChainEvent[] } {
  const { command, playerId = null } = cause;
  if (command.type !== 'create') throw new Refusal('not-allowed', say('refusal.beginsWithCreate'));
  const { terms, entropy } = command;
  requirePlayable(termsFaults(terms));
  requireSender(matchRulesOf({ terms }), cause);
  if ((cause.by === 'tournament') !== (terms.pairing !== undefined)) {
    throw new Refusal('not-allowed', say('refusal.sender', { command: command.type, by: cause.by }));
  }

  const creation: MatchEvent = {
    type: 'GameCreated',
    data: { ...terms, commitment: sealer.commitment, arranged: terms.deal !== null },
  };
  const first = seal(sealer, id, { seq: 1, at: isoTime(now), ...creation, cause });
  const run = new Run(createdMatch(id, first), cause, now, sealer);
  run.events.push(first);
  if (playerId) run.record({ type: 'SeatTaken', data: { seat: HOST_SEAT, playerId, bot: null, entropy } });
  return { state: run.match, events: run.events };
}
