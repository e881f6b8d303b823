import { createHash } from 'node:crypto';
import type { Cause, Command } from '../../src/domain/match/commands.js';
import { defaultTerms } from '../../src/domain/match/default-terms.js';
import type { ChainEvent } from '../../src/domain/match/events.js';
import { createMatch, execute, type Sealer } from '../../src/domain/match/execute.js';
import { namesOf } from '../../src/domain/match/names.js';
import { seenEvent } from '../../src/domain/match/redact.js';
import { decisionNumber, type MatchState, rulesetOf } from '../../src/domain/match/state.js';
import type { Terms } from '../../src/domain/match/terms.js';
import { viewOf } from '../../src/domain/match/view.js';
import { ENGLISH } from '../../src/domain/messages/english.js';
import { sealerOf } from '../../src/domain/record/chain.js';
import { findRuleset } from '../../src/domain/rules/catalogue.js';
import type { Move, Viewer } from '../../src/domain/rules/ruleset.js';
import { nodePrimitives } from '../../src/infra/platform/node-primitives.js';

export const GAME_ID = '0194f3a0-0000-7000-8000-000000000001';
export const START_TIME = Date.parse('2027-01-01T00:00:00.000Z');

export const playerId = (index: number) => `00000000-0000-7000-8000-${String(index).padStart(12, '0')}`;
export const playerName = (id: string) => `Player ${Number(id.slice(-12))}`;

export function termsFor(rulesetId: string, given: Partial<Terms> = {}): Terms {
  const defaults = defaultTerms(findRuleset(rulesetId, given.rulesVersion ?? 1)!, given.options);
  return { ...defaults, ...given, options: defaults.options };
}

/** A whole match in memory, on a clock that the test moves. Player `i` joins `i`-th. */
export class TestMatch {
  readonly seed: string;
  readonly sealer: Sealer;
  readonly state: MatchState;
  readonly events: ChainEvent[];
  now = START_TIME;

  /** An open game with only its host. */
  constructor(terms: Terms, seedName: string | number = 0) {
    this.seed = createHash('sha256').update(String(seedName)).digest('hex');
    this.sealer = sealerOf(nodePrimitives, GAME_ID, this.seed);
    const cause: Cause = {
      by: 'player',
      playerId: playerId(0),
      command: { type: 'create', terms, entropy: '' },
    };
    ({ state: this.state, events: this.events } = createMatch(GAME_ID, cause, this.now, this.sealer));
  }

  static started(terms: Terms, seedName: string | number = 0) {
    const match = new TestMatch(terms, seedName);
    for (let index = 1; index < terms.seats; index++) match.join(index);
    return match;
  }

  run(cause: Cause) {
    const events = execute(this.state, cause, this.now, this.sealer);
    for (const event of events) this.events.push(event);
    return events;
  }

  by(player: number, command: Command) {
    return this.run({ by: 'player', playerId: playerId(player), command });
  }

  join(player: number) {
    return this.by(player, { type: 'join', entropy: `entropy ${player}`, bot: null });
  }

  legalMoves(seat: number) {
    return rulesetOf(this.state).legalMoves(this.state.position!, seat);
  }

  move(seat: number, move: Move = this.legalMoves(seat)[0]!) {
    return this.by(seat, { type: 'move', seat, n: decisionNumber(this.state, seat), move });
  }

  resign(seat: number) {
    return this.by(seat, { type: 'resign', seat });
  }

  view(viewer: Viewer) {
    return viewOf(this.state, viewer, namesOf(this.state, playerName, ENGLISH));
  }

  seen(viewer: Viewer, events = this.events) {
    const names = namesOf(this.state, playerName, ENGLISH);
    return events.map((event) => seenEvent(this.state, event, viewer, names));
  }
}
