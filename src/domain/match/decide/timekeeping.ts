import type { Move } from '../../rules/ruleset.js';
import { isoTime } from '../../time.js';
import { bankEmptyAt, expiresAt, isDayScale, LONGEST_HOLIDAY_MS, penaltyFor } from '../time-banks.js';
import type { CommandOf } from '../commands.js';
import type { MatchEvent } from '../events.js';
import { Refusal } from '../refusal.js';
import type { SeatState } from '../state.js';
import type { Penalty } from '../terms.js';
import { requireActor, requireInGame, requireNotOver, requireOwner, requireSeatOf } from './guards.js';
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

function penalise(run: Run, seat: number, penalty: Penalty, move: Move | null, event: MatchEvent): void {
  if ((penalty === 'autoplay') !== (move !== null)) {
    throw new Refusal('not-allowed', `The penalty for seat ${seat} is ${penalty}.`);
  }
  if (move) requireLegal(run, seat, move);
  run.record(event);
  if (move) makeMove(run, seat, move);
  else leaveGame(run, seat, 'forfeited');
}

export function timeOut(run: Run, command: CommandOf<'time-out'>): void {
  requireActor(run, 'clock');
  const { clock } = run.match.terms;
  if (!clock) throw new Refusal('not-allowed', 'Time does not run out in an untimed game.');
  const seat = requireOutOfTime(run, command);
  const data = { seat: command.seat, penalty: penaltyFor(clock, seat), inARow: seat.timeoutsInARow + 1 };
  penalise(run, command.seat, data.penalty, command.move, { type: 'TimeRanOut', data });
}

export function nudge(run: Run, command: CommandOf<'nudge'>): void {
  const { seat, penalty, move } = command;
  requireActor(run, 'player');
  const bySeat = requireSeatOf(run.match, run.cause.playerId);
  requireInGame(run.match, bySeat);
  if (bySeat === seat) throw new Refusal('not-allowed', 'You cannot nudge yourself. Move, or resign.');
  if (run.match.terms.clock) throw new Refusal('game-is-timed', 'This game’s clock deals with silent seats.');
  requireOutOfTime(run, command);
  penalise(run, seat, penalty, move, { type: 'SeatNudged', data: { seat, bySeat, penalty } });
}

export function holiday(run: Run, { seat, until }: CommandOf<'holiday'>): void {
  requireOwner(run, seat);
  requireNotOver(run.match);
  const { holidayUntil } = requireInGame(run.match, seat);
  if (!isDayScale(run.match.terms.clock)) {
    throw new Refusal('not-allowed', 'A holiday stops only clocks that count in days.');
  }
  if ((until === null ? holidayUntil : Date.parse(until)) <= run.now) {
    throw new Refusal('not-allowed', 'That holiday is over.');
  }
  if (until !== null && Date.parse(until) > run.now + LONGEST_HOLIDAY_MS) {
    throw new Refusal('not-allowed', 'That holiday is longer than any allowance.');
  }
  const playerId = run.cause.playerId ?? '';
  if (until === null) run.record({ type: 'HolidayEnded', data: { seat, playerId } });
  else run.record({ type: 'HolidayStarted', data: { seat, playerId, until } });
}

export function credit(run: Run, { outages }: CommandOf<'credit'>): void {
  requireActor(run, 'clock');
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
  requireActor(run, 'clock');
  requireNotOver(run.match);
  requireDue(run, expiresAt(run.match), 'The game');
  run.record({
    type: 'GameCancelled',
    data: { reason: run.match.status === 'open' ? 'expired' : 'abandoned' },
  });
}
