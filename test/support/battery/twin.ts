import { isDeepStrictEqual } from 'node:util';
import type { Cause } from '../../../src/domain/match/commands.js';
import type { ChainEvent } from '../../../src/domain/match/events.js';
import { sameMove } from '../../../src/domain/match/same-move.js';
import { rulesetOf } from '../../../src/domain/match/state.js';
import type { Move, Viewer } from '../../../src/domain/rules/ruleset.js';
import type { Branch } from './branch.js';
import { same } from './same.js';

type Verdict = { kind: 'alike' | 'shown' } | { kind: 'leak'; events: unknown[] };

/** A game that differs from the real one only in what one viewer has not seen, and follows its moves. */
export class Twin {
  constructor(
    private branch: Branch,
    private readonly viewer: Viewer,
  ) {}

  differsFrom(real: Branch) {
    return !isDeepStrictEqual(this.branch.state.position, real.state.position);
  }

  /** The view holds the table, the prompt, the legal moves with their labels, and who is waited for. */
  checkView(real: Branch) {
    same(this.branch.view(this.viewer), real.view(this.viewer), `twins give ${this.viewer} the same view`);
  }

  checkRefusals(real: Branch, moves: readonly Move[]) {
    const { viewer } = this;
    if (typeof viewer !== 'number') return;
    const refusals = (branch: Branch) => moves.map((move) => branch.fork().refusal(viewer, move));
    same(refusals(this.branch), refusals(real), `twins give ${viewer} the same refusals`);
  }

  /** Does what the real game did. False once a rule has shown the difference, and they are twins no more. */
  follow(real: Branch, cause: Cause, events: readonly ChainEvent[]) {
    const trials = this.counterparts(cause).map((counterpart) => {
      const branch = this.branch.fork();
      return { branch, verdict: this.compare(real, events, branch, branch.run(counterpart)) };
    });
    const alike = trials.find(({ verdict }) => verdict.kind === 'alike');
    if (alike) {
      this.branch = alike.branch;
      this.checkView(real);
      return true;
    }
    if (trials.some(({ verdict }) => verdict.kind === 'shown')) return false;
    const [ours, theirs] = (trials[0]!.verdict as { events: unknown[] }).events;
    same(theirs, ours, `twins give ${this.viewer} the same events`);
    return false;
  }

  /** The same command; or, if it names a card that the twin does not hold, any move of its type, or else any at all. */
  private counterparts(cause: Cause) {
    const { command } = cause;
    if (command.type !== 'move') return [cause];
    const moves = this.branch.legalMoves(command.seat);
    if (moves.some((move) => sameMove(move, command.move))) return [cause];
    const others = moves.filter(({ type }) => type === command.move.type);
    // Another seat can hold a card, and so have a kind of move, that it lacks in the twin. The events must not tell.
    const isOwn = command.seat === this.viewer;
    same((isOwn ? others : moves).length > 0, true, `twins both allow a move of type ${command.move.type}`);
    return (others.length > 0 ? others : moves).map((move) => this.branch.moving(command.seat, move));
  }

  private compare(real: Branch, ours: readonly ChainEvent[], twin: Branch, theirs: ChainEvent[]): Verdict {
    const { viewer } = this;
    const { facts } = rulesetOf(real.state);
    const shownBy = (event?: ChainEvent) => event && facts.shownBy(event, viewer);
    const endsApart = !isDeepStrictEqual(real.state.result, twin.state.result);
    for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
      const [a, b] = [ours[index], theirs[index]];
      const events = [a && real.seen(a, viewer), b && twin.seen(b, viewer)];
      if (isDeepStrictEqual(events[0], events[1])) continue;
      const isTurnedUp = shownBy(a) !== undefined && !isDeepStrictEqual(shownBy(a), shownBy(b));
      const isTold = b !== undefined && facts.isTelltale?.(b);
      return isTurnedUp || isTold || endsApart ? { kind: 'shown' } : { kind: 'leak', events };
    }
    return { kind: 'alike' };
  }
}
