import { cardDefinitions, shippedDecks } from '../../domain/decks/language.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { say } from '../../domain/messages/message.js';
import { replayOf } from '../../domain/record/replay.js';
import { prove, verifyRecord } from '../../domain/record/verify.js';
import { defaultRulesets } from '../../domain/rules/catalogue.js';
import { Problem } from '../../infra/http/problem.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';
import { composedExample } from './composed-example.js';
import { openingOf, shortRecordOf } from './example-games.js';
import { nameIn, type Schemas } from './json-schema.js';
import type { Uses } from './schemas.js';

const INVITE = 'q3Zt0vXbN8kR2wLm5yHcAg';

/** By schema name, the examples that say more than a composed one would. */
function writtenExamples(): Record<string, unknown[]> {
  const rulesets = [...defaultRulesets.values()];
  const openings = rulesets.map(openingOf);
  const records = rulesets.slice(0, 1).map(shortRecordOf);
  const decks = [...shippedDecks.values()]
    .slice(-1)
    .map((deck) => ({ ...deck, cards: deck.cards.slice(0, 2) }));
  return {
    CreatePlayer: [{ name: 'Aiko' }],
    CreateGame: rulesets.map(({ id }) => ({ ruleset: id, seats: 2, matchVersion: 2 })),
    TakeSeat: [{ invite: INVITE, entropy: 'any text' }, { bot: 'casual' }],
    Move: openings.flatMap(({ view }) => view.legalMoves.slice(0, 1)),
    GameOptions: openings.map(({ view }) => view.options),
    GameView: openings.map(({ view }) => view),
    GameEvent: openings.flatMap(({ events }) => events.slice(0, 1)),
    EventPage: openings.map(({ events }) => ({ items: events, next: null })),
    NinjitsuDeck: decks,
    NinjitsuCard: decks.flatMap((deck) => cardDefinitions(deck, ENGLISH)),
    Card: decks.flatMap((deck) => cardDefinitions(deck, ENGLISH)),
    GameRecord: records,
    Receipt: records.map(({ receipt }) => receipt),
    AuditReport: records.map((record) => verifyRecord(record, nodePrimitives, {}, ENGLISH)),
    Replay: records
      .map((record) => replayOf(prove(record, nodePrimitives), record.players, 'all', ENGLISH))
      .map((replay) => ({ ...replay, cards: replay.cards.slice(0, 1) })),
    Problem: [new Problem('game-not-found', say('lookup.game')).bodyIn(ENGLISH)],
  };
}

/**
 * Gives each body and answer an example. Without one, Swagger UI would fill every optional field of a request
 * with a value that is refused.
 */
export function addExamples({ requests, answers }: Uses, all: Schemas): void {
  for (const [name, examples] of Object.entries(writtenExamples()))
    Object.assign(all[name] ?? {}, { examples });
  for (const [, { $ref = '' }] of [...requests, ...answers]) {
    const schema = all[nameIn($ref)];
    if (schema && !schema.enum) schema.examples ??= [composedExample(schema, all)];
  }
}
