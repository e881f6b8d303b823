import type { Command } from '../../domain/match/commands.js';
import { defaultTerms } from '../../domain/match/default-terms.js';
import { createMatch, execute } from '../../domain/match/execute.js';
import { namesOf } from '../../domain/match/names.js';
import { seenEvent } from '../../domain/match/redact.js';
import type { View } from '../../domain/match/view-schema.js';
import { viewOf } from '../../domain/match/view.js';
import { sealerOf } from '../../domain/record/chain.js';
import { defaultRulesets } from '../../domain/rules/catalogue.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';

const GAME_ID = '0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90';
const [HOST, GUEST] = ['0194f39e-1b07-7a62-8c14-d05e9f3b6a21', '0194f39f-84d3-7e05-a7c9-61b2e8d40f5c'];
const INVITE = 'q3Zt0vXbN8kR2wLm5yHcAg';
const NOW = Date.parse('2027-01-01T12:00:00.000Z');

function openingOf(ruleset: Ruleset): { view: View; events: object[] } {
  const sealer = sealerOf(nodePrimitives, GAME_ID, '00'.repeat(32));
  const create: Command = { type: 'create', terms: defaultTerms(ruleset), entropy: '' };
  const { state } = createMatch(GAME_ID, { by: 'player', playerId: HOST, command: create }, NOW, sealer);
  const join: Command = { type: 'join', entropy: 'any text', bot: null };
  const events = execute(state, { by: 'player', playerId: GUEST, command: join }, NOW, sealer);
  const names = namesOf(state, (id) => (id === HOST ? 'Aiko' : 'Ben'));
  return { view: viewOf(state, 0, names), events: events.map((event) => seenEvent(state, event, 0, names)) };
}

/**
 * Examples by schema name. Games are dealt by the real rules, so they cannot go out of date. A request
 * has one because Swagger UI would otherwise fill every optional field with a value that is refused.
 */
export function schemaExamples(): Record<string, object[]> {
  const openings = [...defaultRulesets.values()].map(openingOf);
  return {
    CreatePlayer: [{ name: 'Aiko' }],
    CreateGame: [...defaultRulesets.keys()].map((ruleset) => ({ ruleset, seats: 2, matchVersion: 2 })),
    TakeSeat: [{ invite: INVITE, entropy: 'any text' }, { bot: 'casual' }],
    Move: openings.flatMap(({ view }) => view.legalMoves.slice(0, 1)),
    GameView: openings.map(({ view }) => view),
    EventPage: openings.map(({ events }) => ({ items: events, next: null })),
  };
}
