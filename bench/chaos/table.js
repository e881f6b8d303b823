import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { defaultRulesets } from '../../dist/domain/rules/catalogue.js';
import { Rng } from '../../dist/domain/strategy/rng.js';
import { RetryingClient, Surprise } from './client.js';

const RULESETS = [...defaultRulesets.values()];
const PLAYERS = Math.max(...RULESETS.map(({ seats }) => seats.max));
/** So many moves are sent twice at once, as by a double click through a load balancer. */
export const DOUBLE_SEND_RATE = 0.02;
/** In so many games nobody moves, on a short clock, to see that it runs out neither early nor never. */
const SILENT_RATE = 0.03;
const [SHORT_SECONDS, LONG_SECONDS] = [4, 1800];
const clockOf = (seconds) => ({
  startSeconds: seconds,
  incrementSeconds: 0,
  capSeconds: seconds,
  onTimeout: 'forfeit',
});

/** A group of players who know no rules, and play one random game after another. */
export class Table {
  tokens = [];

  constructor(instances, ledger, seed) {
    this.ledger = ledger;
    this.rng = new Rng(seed);
    this.client = new RetryingClient(instances, ledger, new Rng(`${seed}/client`));
  }

  async signUp() {
    while (this.tokens.length < PLAYERS) {
      const body = { name: `Player ${this.tokens.length}` };
      this.tokens.push((await this.client.send('POST', '/v1/players', { body })).token);
    }
  }

  /** The game that is on when `wanted` turns false is played to its end. */
  async playWhile(wanted) {
    while (wanted()) {
      try {
        const silent = this.rng.fraction() < SILENT_RATE;
        const timed = silent || this.rng.below(2) === 0;
        const began = this.ledger.playableMs();
        const view = await this.startGame(timed ? clockOf(silent ? SHORT_SECONDS : LONG_SECONDS) : undefined);
        await (silent ? this.#sitOut(view, began) : this.playOut(view));
      } catch (error) {
        if (!(error instanceof Surprise)) throw error;
        this.ledger.surprises.push(error.message);
      }
    }
  }

  async startGame(clock) {
    const { id: ruleset, seats: range } = this.rng.pick(RULESETS);
    const body = {
      ruleset,
      clock,
      matchVersion: this.rng.pick([1, 2]),
      seats: range.min + this.rng.below(range.max - range.min + 1),
    };
    let view = await this.client.send('POST', '/v1/games', {
      token: this.tokens[0],
      body,
      key: randomUUID(),
    });
    this.ledger.noteGame(view);
    this.ledger.noteView(view);
    const { id, invite } = view;
    for (let seat = 1; seat < body.seats; seat++)
      view = await this.ask(id, seat, 'POST', '/seats', { invite });
    return view;
  }

  async #sitOut(view, began) {
    while (view.status === 'running' && !view.seats.some((seat) => seat.left)) {
      await sleep(100);
      view = await this.ask(view.id, 0, 'GET', '');
    }
    const usedMs = Math.round(this.ledger.playableMs() - began);
    this.ledger.noteForfeit(view.id, usedMs, SHORT_SECONDS * 1000);
    while (view.status === 'running') {
      await sleep(500);
      view = await this.ask(view.id, 0, 'GET', '');
    }
  }

  async playOut(view) {
    while (view.status === 'running') {
      // Settled and not raced, so that no seat is still asking when a game is given up.
      const turns = await Promise.allSettled(view.waitingFor.map((seat) => this.#move(view, seat)));
      for (const { status, value, reason } of turns) {
        if (status === 'rejected') throw reason;
        if (value.version > view.version) view = value;
      }
    }
  }

  async #move(latest, seat) {
    const { id, legalMoves } = latest.you === seat ? latest : await this.ask(latest.id, seat, 'GET', '');
    if (legalMoves.length === 0) throw new Surprise(`Game ${id} waited for seat ${seat}, and then did not.`);
    const move = this.rng.pick(legalMoves);
    const sendings = [this.ask(id, seat, 'POST', '/moves', move)];
    if (this.rng.fraction() < DOUBLE_SEND_RATE) {
      this.client.stray();
      sendings.push(this.ask(id, seat, 'POST', '/moves', move));
    }
    const [view] = await Promise.all(sendings);
    this.ledger.noteMove(id, seat, move);
    this.ledger.count('moves', 'over REST');
    return view;
  }

  async ask(id, seat, method, path, body) {
    const known = this.ledger.versionOf(id);
    const view = await this.client.send(method, `/v1/games/${id}${path}`, { token: this.tokens[seat], body });
    if (view.version < known)
      throw new Surprise(`Game ${id} went back from version ${known} to ${view.version}.`);
    this.ledger.noteView(view);
    return view;
  }
}
