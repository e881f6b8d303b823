import type { Move } from '../../rules/ruleset.js';
import { isoTime } from '../../time.js';
import {
  bankEmptyAt,
  expiresAt,
  isDayScale,
  LONGEST_HOLIDAY_MS,
  nextTimeout,
  penaltyFor,
} from '../time-banks.js';
import type { CommandOf } from '../commands.js';
import { Refusal } from '../refusal.js';
import { type SeatState, waitingFor } from '../state.js';
import type { ClockTerms, Penalty } from '../terms.js';
import { requireInGame, requireNotOver, requireOwner, requireSeatOf } from './guards.js';
import { leaveGame, makeMove, requireDecision, requireLegal } from './playing.js';
import type { Run } from './run.js';

function requireDue(run: Run, due: number | null, what: string): void {
  if (due === null) throw new Refusal('too-early', `${what} has no time limit.`);
  if (run.now < due) throw new Refusal('too-early', `${what} has time until ${isoTime(due)}.`);
}

function requireOutOfTime(run: Run, { seat: index, n }: { seat: number; n: number }): SeatState {
  const seat = requireDecision(run.match, index, n);
  requireDue(run, bankEmptyAt(run.match, seat), `Seat ${index}`);
  return seat;
}

function requirePenaltyMove(run: Run, seat: number, penalty: Penalty, move: Move | null): void {
  if ((penalty === 'autoplay') !== (move !== null)) {
    throw new Refusal('not-allowed', `The penalty for seat ${seat} is ${penalty}.`);
  }
  if (move) requireLegal(run, seat, move);
}

/** The seats that forfeit at the instant when the first bank ran out, of which `index` must be one. */
function forfeitingWith({ match }: Run, clock: ClockTerms, index: number): number[] {
  const first = nextTimeout(match)?.at;
  const seats = waitingFor(match).filter((waiting) => {
    const seat = requireInGame(match, waiting);
    return bankEmptyAt(match, seat) === first && penaltyFor(clock, seat) === 'forfeit';
  });
  if (!seats.includes(index))
    throw new Refusal('too-early', `Another seat ran out of time before seat ${index}.`);
  return seats;
}

export function timeOut(run: Run, command: CommandOf<'time-out'>): void {
  const { clock } = run.match.terms;
  if (!clock) throw new Refusal('not-allowed', 'Time does not run out in an untimed game.');
  const { seat, move } = command;
  const penalty = penaltyFor(clock, requireOutOfTime(run, command));
  requirePenaltyMove(run, seat, penalty, move);
  const seats = !move && run.rules.forfeitTogether ? forfeitingWith(run, clock, seat) : [seat];
  for (const late of seats) {
    const inARow = requireInGame(run.match, late).timeoutsInARow + 1;
    run.record({ type: 'TimeRanOut', data: { seat: late, penalty, inARow } });
  }
  if (move) makeMove(run, seat, move);
  else leaveGame(run, seats, 'forfeited');
}

export function nudge(run: Run, command: CommandOf<'nudge'>): void {
  const { seat, penalty, move } = command;
  const bySeat = requireSeatOf(run.match, run.cause.playerId);
  requireInGame(run.match, bySeat);
  if (bySeat === seat) throw new Refusal('not-allowed', 'You cannot nudge yourself. Move, or resign.');
  if (run.match.terms.clock) throw new Refusal('game-is-timed', 'This game’s clock deals with silent seats.');
  requireOutOfTime(run, command);
  requirePenaltyMove(run, seat, penalty, move);
  run.record({ type: 'SeatNudged', data: { seat, bySeat, penalty } });
  if (move) makeMove(run, seat, move);
  else leaveGame(run, [seat], 'forfeited');
}

export function holiday(run: Run, { seat, until }: CommandOf<'holiday'>): void {
  requireOwner(run, seat);
  requireNotOver(run.match);
  const { holidayUntil, playerId } = requireInGame(run.match, seat);
  if (playerId === null) throw new Refusal('not-allowed', 'A bot has no holidays.');
  if (!isDayScale(run.match.terms.clock)) {
    throw new Refusal('not-allowed', 'A holiday stops only clocks that count in days.');
  }
  if ((until === null ? holidayUntil : Date.parse(until)) <= run.now) {
    throw new Refusal('not-allowed', 'That holiday is over.');
  }
  if (until !== null && Date.parse(until) > run.now + LONGEST_HOLIDAY_MS) {
    throw new Refusal('not-allowed', 'That holiday is longer than any allowance.');
  }
  if (until === null) run.record({ type: 'HolidayEnded', data: { seat, playerId } });
  else run.record({ type: 'HolidayStarted', data: { seat, playerId, until } });
}

export function credit(run: Run, { outages }: CommandOf<'credit'>): void {
  requireNotOver(run.match);
  let earliest = -Infinity;
  for (const outage of outages) {
    const [from, to] = [Date.parse(outage.from), Date.parse(outage.to)];
    if (!(earliest <= from && from < to && run.match.at < to && to <= run.now)) {
      throw new Refusal(
        'not-allowed',
        'Outages must be in order, and end between the last command and this.',
      );
    }
    earliest = to;
  }
  run.record({ type: 'OutageCredited', data: { outages } });
}

export function expire(run: Run): void {
  requireNotOver(run.match);
  requireDue(run, expiresAt(run.match), 'The game');
  run.record({
    type: 'GameCancelled',
    data: { reason: run.match.status === 'open' ? 'expired' : 'abandoned' },
  });
}
