import { createHash } from 'node:crypto';
import { defaultTerms } from '../dist/domain/match/default-terms.js';
import { createMatch, execute } from '../dist/domain/match/execute.js';
import { orderedMove } from '../dist/domain/match/standing-orders.js';
import { decisionNumber, rulesetOf, waitingFor } from '../dist/domain/match/state.js';
import { sealerOf } from '../dist/domain/record/chain.js';
import { RECORD_FORMAT } from '../dist/domain/record/format.js';
import { signReceipt } from '../dist/domain/record/receipt.js';
import { defaultRulesets } from '../dist/domain/rules/catalogue.js';
import { Rng } from '../dist/domain/strategy/rng.js';
import { ed25519Signer } from '../dist/infra/platform/ed25519.js';
import { nodePrimitives } from '../dist/infra/platform/node-primitives.js';

const NAMES = ['Aiko', 'Zoë', '李雷', 'Dara', 'Emre', 'Femi'];
const hashOf = (text) => createHash('sha256').update(text).digest('hex');
const idOf = (text) => hashOf(text).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
const PLAYERS = NAMES.map((name) => ({ id: idOf(name), name }));

/** The secret key of the first test vector in RFC 8032, which everyone knows. */
const SIGNER = ed25519Signer('9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60');

/** A game in memory, for fixtures and benchmarks. One name always gives the same record. */
export class ScriptedGame {
  now = Date.parse('2027-01-01T12:00:00.000Z');

  /** It starts open, with player 0 as its host. */
  constructor(name, ruleset, given = {}) {
    [this.id, this.seed, this.rng] = [idOf(name), hashOf(`seed of ${name}`), new Rng(name)];
    this.sealer = sealerOf(nodePrimitives, this.id, this.seed);
    const defaults = defaultTerms(defaultRulesets.get(ruleset), given.options);
    const terms = { ...defaults, ...given, options: defaults.options };
    const command = { type: 'create', terms, entropy: `entropy of ${NAMES[0]}` };
    const cause = { by: 'player', playerId: PLAYERS[0].id, command };
    Object.assign(this, createMatch(this.id, cause, this.now, this.sealer));
  }

  run(cause) {
    this.now += 500 + this.rng.below(5000);
    for (const event of execute(this.state, cause, this.now, this.sealer)) this.events.push(event);
    return this;
  }

  by(player, command) {
    return this.run({ by: 'player', playerId: PLAYERS[player].id, command });
  }

  bySeat(seat, command) {
    const { playerId } = this.state.seats[seat];
    return this.run(playerId ? { by: 'player', playerId, command } : { by: 'bot', command });
  }

  join(...players) {
    for (const player of players) {
      this.by(player, { type: 'join', entropy: `entropy of ${NAMES[player]}`, bot: null });
    }
    return this;
  }

  /** The open decision of a waiting seat, and a random move for it. */
  decision(seat = this.rng.pick(waitingFor(this.state))) {
    const move = this.rng.pick(rulesetOf(this.state).legalMoves(this.state.position, seat));
    return { seat, n: decisionNumber(this.state, seat), move };
  }

  play(moves = Infinity) {
    for (let made = 0; made < moves && this.state.status === 'running'; made++) {
      const [ordered, decision] = [orderedMove(this.state), this.decision()];
      if (ordered) this.run(ordered);
      else this.bySeat(decision.seat, { type: 'move', ...decision });
    }
    return this;
  }

  record() {
    const { id: gameId, seed, events } = this;
    const players = PLAYERS.filter(({ id }) => events.some(({ data }) => data.playerId === id));
    return { format: RECORD_FORMAT, gameId, seed, events, receipt: signReceipt(SIGNER, this.state), players };
  }
}
