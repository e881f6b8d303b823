import type { Command } from '../../domain/match/commands.js';
import { defaultTerms } from '../../domain/match/default-terms.js';
import type { ChainEvent } from '../../domain/match/events.js';
import { createMatch, execute } from '../../domain/match/execute.js';
import { namesOf } from '../../domain/match/names.js';
import { seenEvent } from '../../domain/match/redact.js';
import type { MatchState } from '../../domain/match/state.js';
import type { View } from '../../domain/match/view-schema.js';
import { viewOf } from '../../domain/match/view.js';
import { ENGLISH } from '../../domain/messages/english.js';
import { sealerOf } from '../../domain/record/chain.js';
import { type GameRecord, RECORD_FORMAT } from '../../domain/record/format.js';
import { signReceipt } from '../../domain/record/receipt.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { ed25519Signer } from '../../infra/platform/ed25519.js';
import { nodePrimitives } from '../../infra/platform/node-primitives.js';

// These games are played by the real rules, so they cannot go out of date.

const GAME_ID = '0194f3a0-6c2e-7d41-9b5a-3f8e1c7d2a90';
const [HOST, GUEST] = ['0194f39e-1b07-7a62-8c14-d05e9f3b6a21', '0194f39f-84d3-7e05-a7c9-61b2e8d40f5c'];
const SEED = '00'.repeat(32);
const NOW = Date.parse('2027-01-01T12:00:00.000Z');

function afterCreation(
  ruleset: Ruleset,
  playerId: string,
  command: Command,
): { state: MatchState; created: readonly ChainEvent[]; added: readonly ChainEvent[] } {
  const sealer = sealerOf(nodePrimitives, GAME_ID, SEED);
  const create: Command = { type: 'create', terms: defaultTerms(ruleset), entropy: '' };
  const { state, events } = createMatch(
    GAME_ID,
    { by: 'player', playerId: HOST, command: create },
    NOW,
    sealer,
  );
  return { state, created: events, added: execute(state, { by: 'player', playerId, command }, NOW, sealer) };
}

/** A game that has just been dealt, as its host sees it. */
export function openingOf(ruleset: Ruleset): { view: View; events: object[] } {
  const { state, added } = afterCreation(ruleset, GUEST, { type: 'join', entropy: 'any text', bot: null });
  const names = namesOf(state, (id) => (id === HOST ? 'Aiko' : 'Ben'), ENGLISH);
  return { view: viewOf(state, 0, names), events: added.map((event) => seenEvent(state, event, 0, names)) };
}

/** The shortest valid record: the host cancels the game. */
export function shortRecordOf(ruleset: Ruleset): GameRecord {
  const { state, created, added } = afterCreation(ruleset, HOST, { type: 'cancel' });
  return {
    format: RECORD_FORMAT,
    gameId: GAME_ID,
    seed: SEED,
    events: [...created, ...added],
    receipt: signReceipt(ed25519Signer(SEED), state),
    players: [{ id: HOST, name: 'Aiko' }],
  };
}
