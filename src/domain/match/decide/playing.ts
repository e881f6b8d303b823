import { say } from '../../messages/message.js';
import { range } from '../../rules/lists.js';
import type { Ending, Move } from '../../rules/ruleset.js';
import type { CommandOf } from '../commands.js';
import { personIn } from '../deserted.js';
import type { Departure } from '../events.js';
import { Refusal } from '../refusal.js';
import { type Result, resultOf } from '../result.js';
import { sameMove } from '../same-move.js';
import { decisionNumber, type MatchState, rulesetOf, type SeatState, waitingFor } from '../state.js';
import { requireInGame, requireOwner, requireRunning } from './guards.js';
import type { Run } from './run.js';

/** Bounds the events that one seat can add without moving. */
export const MAX_ORDER_CHANGES = 100;

function finish(run: Run, reason: Result['reason'], standings: Ending['standings']): void {
  const scores = rulesetOf(run.match).scores(run.state);
  run.record({ type: 'GameFinished', data: resultOf(reason, standings, run.match.departures, scores) });
}

/** Does what the rules force, up to the next decision or the end. */
export function playOn(run: Run): void {
  const ending = rulesetOf(run.match).advance(run);
  if (ending) finish(run, ending.reason, ending.standings);
}

/** The seat, if decision `n` is the one that the game waits for it to make. */
export function requireDecision(match: MatchState, index: number, n: number): SeatState {
  requireRunning(match);
  const seat = requireInGame(match, index);
  if (!waitingFor(match).includes(index)) {
    throw new Refusal('not-your-turn', say('refusal.notYourTurn', { seat: index }));
  }
  const open = decisionNumber(match, index);
  if (n !== open) {
    throw new Refusal('wrong-decision', say('refusal.wrongDecision', { open: String(open), n: String(n) }));
  }
  return seat;
}

/** One message for every illegal move, so that a refusal tells nothing of where a card is. */
export function requireLegal(run: Run, seat: number, move: Move): void {
  const legalMoves = rulesetOf(run.match).legalMoves(run.state, seat);
  if (!legalMoves.some((legal) => sameMove(legal, move))) {
    throw new Refusal('illegal-move', say('refusal.illegalMove'));
  }
}

export function makeMove(run: Run, seat: number, move: Move): void {
  rulesetOf(run.match).decide(run, seat, move);
  playOn(run);
}

/** The seats leave at one moment, and share a rank. If they are all that were left, nobody has won. */
export function leaveGame(run: Run, seats: readonly number[], reason: Departure): void {
  const { match } = run;
  const staying = range(match.seats.length).filter(
    (seat) => !match.seats[seat]?.left && !seats.includes(seat),
  );
  for (const seat of seats) {
    const data = seats.length > 1 ? { seat, reason, together: [...seats] } : { seat, reason };
    run.record({ type: 'SeatLeft', data });
    // A ruleset is never asked to do without any seat at all.
    if (staying.length > 0) rulesetOf(match).leave(run, seat);
  }
  if (staying.length === 0) run.record({ type: 'GameCancelled', data: { reason: 'all-forfeited' } });
  else if (staying.length === 1) finish(run, 'last-seat', [staying]);
  else playOn(run);
}

export function move(run: Run, command: CommandOf<'move'>): void {
  const { by } = run.cause;
  requireOwner(run, command.seat);
  const seat = requireDecision(run.match, command.seat, command.n);
  if ((by === 'bot' && !seat.bot) || (by === 'standing-order' && !seat.order)) {
    throw new Refusal('not-allowed', say('refusal.noMover', { seat: command.seat, by }));
  }
  requireLegal(run, command.seat, command.move);
  makeMove(run, command.seat, command.move);
}

export function resign(run: Run, { seat }: CommandOf<'resign'>): void {
  requireOwner(run, seat);
  requireRunning(run.match);
  requireInGame(run.match, seat);
  const { by } = run.cause;
  if (by === 'bot' && personIn(run.match) !== null) {
    throw new Refusal('not-allowed', say('refusal.botResigns'));
  }
  leaveGame(run, [seat], by !== 'player' && by !== 'bot' && run.rules.tellsRemovals ? 'removed' : 'resigned');
}

export function setOrder(run: Run, { seat, order }: CommandOf<'set-order'>): void {
  requireOwner(run, seat);
  const { orders, name } = rulesetOf(run.match);
  if (!orders || (order && !orders.schema.safeParse(order).success)) {
    throw new Refusal('no-standing-orders', say('refusal.noSuchOrder', { game: name }));
  }
  requireRunning(run.match);
  if (requireInGame(run.match, seat).orderChanges >= MAX_ORDER_CHANGES) {
    throw new Refusal('too-many-changes', say('refusal.tooManyOrders', { count: MAX_ORDER_CHANGES }));
  }
  run.record({ type: 'StandingOrderSet', data: { seat, order } });
}
