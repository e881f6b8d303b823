import type { Cause } from '../../../src/domain/match/commands.js';
import type { ChainEvent } from '../../../src/domain/match/events.js';
import { evolve, fold } from '../../../src/domain/match/evolve.js';
import { decisionNumber, leaversOf, type MatchState, waitingFor } from '../../../src/domain/match/state.js';
import { range } from '../../../src/domain/rules/lists.js';
import type { Move, Ruleset, Setup, Viewer } from '../../../src/domain/rules/ruleset.js';
import { Rng } from '../../../src/domain/strategy/rng.js';
import { GAME_ID } from '../match.js';
import { Branch, joining, resigning } from './branch.js';
import { checkEvent, checkLegalMoves, checkRefused, checkResult, checkTable } from './invariants.js';
import { frozen, same, throughJson } from './same.js';
import { Twin } from './twin.js';

const MAX_COMMANDS = 100_000;
const MAX_TWINS = 3;
/** A game gets about this many close looks in its first commands, and fewer and fewer after them. */
const CLOSE_LOOKS = 20;

/** How much a run has tested, so that a test can see that it was not empty. */
export interface Tally {
  commands: number;
  resignations: number;
  /** Twins that really differed from their game. */
  twins: number;
  /** Commands after which such a twin still looked the same. */
  twinCommands: number;
}

/** One random game, checked after every command. */
export class ExaminedGame {
  private readonly rng: Rng;
  private readonly viewers: Viewer[];
  private readonly knownMoves: Move[] = [];
  private readonly answered = new Map<number, number>();
  private branch: Branch;
  private readonly folded: MatchState;
  private twins: Twin[];
  private cards: string[] | undefined;
  private commands = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly setup: Setup,
    seed: string,
    private readonly tally: Tally,
  ) {
    const { branch, events } = Branch.lobby(ruleset, setup, seed);
    this.rng = new Rng(seed);
    this.viewers = [...range(setup.seats), 'spectator'];
    this.branch = branch;
    this.folded = fold(GAME_ID, throughJson(events));
    this.twins = range(MAX_TWINS - 1).map(() => new Twin(branch.forkSwapping(this.rng), this.someViewer()));
  }

  play() {
    const resignationRate = this.rng.pick([0, 0, 0.01, 0.05]);
    this.run(joining(this.setup.seats - 1));
    while (this.branch.state.status === 'running') {
      same(this.commands < MAX_COMMANDS, true, 'a game ends');
      if (this.rng.fraction() < CLOSE_LOOKS / (this.commands + 2 * CLOSE_LOOKS)) this.lookClosely();
      this.run(this.rng.fraction() < resignationRate ? this.someResignation() : this.someMove());
    }
    this.lookClosely();
    checkResult(this.branch);
  }

  private someViewer() {
    return this.rng.pick(this.viewers);
  }

  private someResignation() {
    this.tally.resignations++;
    const leavers = leaversOf(this.branch.state);
    return resigning(this.rng.pick(range(this.setup.seats).filter((seat) => !leavers.includes(seat))));
  }

  private someMove() {
    const { state } = this.branch;
    const seat = this.rng.pick(waitingFor(state));
    const [n, last] = [decisionNumber(state, seat), this.answered.get(seat) ?? 0];
    same(
      state.departures.length > 0 ? n > last : n === last + 1,
      true,
      'a seat’s decisions are numbered in turn',
    );
    this.answered.set(seat, n);
    const moves = this.branch.legalMoves(seat);
    this.knownMoves.push(this.rng.pick(moves));
    return this.branch.moving(seat, this.rng.pick(moves));
  }

  /** The old state, a view and the events are frozen, so that sharing anything with them throws. */
  private run(cause: Cause) {
    frozen(this.branch.state);
    this.branch = this.branch.fork();
    frozen(this.branch.view('all'));
    const events = frozen(this.branch.run(cause));
    this.commands++;
    this.tally.commands++;
    this.checkEvents(events);
    this.checkCards();
    this.twins = this.twins.filter((twin) => twin.follow(this.branch, cause, events));
    this.tally.twinCommands += this.twins.filter((twin) => twin.differsFrom(this.branch)).length;
  }

  private checkEvents(events: readonly ChainEvent[]) {
    for (const event of events) {
      checkEvent(this.branch, event, this.someViewer());
      evolve(this.folded, frozen(throughJson(event)));
      if (this.folded.position) checkTable(this.branch.fork(this.folded), this.someViewer());
    }
  }

  private checkCards() {
    const cards = this.ruleset.facts.cardsIn(this.branch.state.position!).toSorted();
    if (this.cards) return same(cards, this.cards, 'cards are conserved');
    const deck = this.ruleset.cards(this.setup);
    const fromDeck = deck.flatMap(({ id, copies }) => cards.filter((card) => card === id).slice(0, copies));
    same(cards, fromDeck.toSorted(), 'the cards dealt are those of the deck');
    this.cards = cards;
  }

  private lookClosely() {
    const { branch, rng } = this;
    same(this.folded, branch.state, 'folding the events gives the same state');
    const restored = throughJson(branch.state);
    same(restored, branch.state, 'a state survives JSON');
    checkLegalMoves(branch);
    checkTable(branch, 'all');
    const moves = this.knownMoves.length > 0 ? range(4).map(() => rng.pick(this.knownMoves)) : [];
    checkRefused(branch, waitingFor(branch.state)[0] ?? 0, moves);
    checkRefused(branch, rng.below(this.setup.seats), moves);

    const viewer = this.someViewer();
    const twin = new Twin(branch.forkRedealing(viewer, rng), viewer);
    twin.checkView(branch);
    twin.checkRefusals(branch, moves);
    if (twin.differsFrom(branch)) this.tally.twins++;
    if (this.twins.length < MAX_TWINS) this.twins.push(twin);
    this.branch = branch.fork({ ...restored, terms: branch.state.terms });
  }
}
