// Plays, audits and replays the largest game in a process of its own, whose heap the test can limit.
import { decisionNumber, rulesetOf } from '../../dist/domain/match/state.js';
import { replay } from '../../dist/domain/record/index.js';
import { nodePrimitives } from '../../dist/infra/platform/node-primitives.js';
import { largestGame } from '../../scripts/largest-game.js';
import { ScriptedGame } from '../../scripts/scripted-game.js';

const { seats, decks, deal, choose } = largestGame;
const options = { ...largestGame.options, decks: decks.map(({ name }) => name) };
const game = new ScriptedGame('largest', 'ninjitsu', { seats, options, decks, deal }).join(1, 2, 3, 4);
const { state } = game;
const ruleset = rulesetOf(state);
while (state.status === 'running') {
  const move = choose(ruleset.view(state.position, 0), ruleset.legalMoves(state.position, 0), state.version);
  game.bySeat(0, { type: 'move', seat: 0, n: decisionNumber(state, 0), move });
}

const file = Buffer.from(JSON.stringify(game.record()));
// It throws unless the record is valid.
const { frames, next, version, result } = replay(file, { after: 2000 }, nodePrimitives);
console.log(
  JSON.stringify({ bytes: file.length, version, result, seqs: frames.map(({ seq }) => seq), next }),
);
