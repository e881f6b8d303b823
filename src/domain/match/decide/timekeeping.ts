import { say } from '../../messages/message.js';
import type { Move } from '../../rules/ruleset.js';
import { isoTime } from '../../time.js';
import {
  bankEmptyAt,
  expiresAt,
  LONGEST_HOLIDAY_MS,
  nextTimeout,
  penaltyFor,
  takesHolidays,
} from '../time-banks.js';
import type { CommandOf } from '../commands.js';
import { Refusal } from '../refusal.js';
import { sameMove } from '../same-move.js';
import { lapseMove, type SeatState, waitingFor } from '../state.js';
import type { Penalty } from '../terms.js';
import { requireInGame, requireNotOver, requireOwner, requireSeatOf } from './guards.js';
import { leaveGame, makeMove, requireDecision, requireLegal } from './playing.js';
import type { Run } from './run.js';

/** Without a seat, it is the game's own time. */
export function requireDue(run: Run, due: number | null, seat?: number): void {
  if (due === null)
    throw new Refusal(
      'too-early',
      seat === undefined ? say('refusal.gameUnlimited') : say('refusal.seatUnlimited', { seat }),
    );
  if (run.now >= due) return;
  const until = isoTime(due);
  throw new Refusal(
    'too-early',
    seat === undefined ? say('refusal.gameHasTime', { until }) : say('refusal.seatHasTime', { seat, until }),
  );
}

function requireOutOfTime(run: Run, { seat: index, n }: { seat: number; n: number }): SeatState {
  const seat = requireDecision(run.match, index, n);
  requireDue(run, bankEmptyAt(run.match, seat), index);
  return seat;
}

function requirePenaltyMove(run: Run, seat: number, penalty: Penalty, move: Move | null): void {
  if ((penalty === 'autoplay') !== (move !== null)) {
    throw new Refusal('not-allowed', say('refusal.penalty', { seat, penalty }));
  }
  if (move) requireLegal(run, seat, move);
}

/** The seats that forfeit at the instant when the first bank ran out, of which `index` must be one. */
function forfeitingWith({ match, now }: Run, index: number): number[] {
  const first = nextTimeout(match)?.at;
  const seats = waitingFor(match).filter((waiting) => {
    const seat = requireInGame(match, waiting);
    return bankEmptyAt(match, seat) === first && penaltyFor(match.terms, seat, now) === 'forfeit';
  });
  if (!seats.includes(index)) throw new Refusal('too-early', say('refusal.anotherFirst', { seat: index }));
  return seats;
}

export function timeOut(run: Run, command: CommandOf<'time-out'>): void {
  const { seat, move } = command;
  const lapse = waitingFor(run.match).includes(seat) && lapseMove(run.match, seat);
  if (lapse) {
    requireOutOfTime(run, command);
    if (!move || !sameMove(lapse, move)) throw new Refusal('not-allowed', say('refusal.lapses', { seat }));
    return makeMove(run, seat, lapse);
  }
  if (!run.match.terms.clock) throw new Refusal('not-allowed', say('refusal.untimed'));
  const penalty = penaltyFor(run.match.terms, requireOutOfTime(run, command), run.now);
  requirePenaltyMove(run, seat, penalty, move);
  const seats = !move && run.rules.forfeitTogether ? forfeitingWith(run, seat) : [seat];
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
  if (bySeat === seat) throw new Refusal('not-allowed', say('refusal.nudgeSelf'));
  if (run.match.terms.clock) throw new Refusal('game-is-timed', say('refusal.timed'));
  requireOutOfTime(run, command);
  if (lapseMove(run.match, seat)) throw new Refusal('not-allowed', say('refusal.lapses', { seat }));
  requirePenaltyMove(run, seat, penalty, move);
  run.record({ type: 'SeatNudged', data: { seat, bySeat, penalty } });
  if (move) makeMove(run, seat, move);
  else leaveGame(run, [seat], 'forfeited');
}

export function holiday(run: Run, { seat, until }: CommandOf<'holiday'>): void {
  requireOwner(run, seat);
  requireNotOver(run.match);
  const { holidayUntil, playerId } = requireInGame(run.match, seat);
  if (playerId === null) throw new Refusal('not-allowed', say('refusal.botHoliday'));
  if (!takesHolidays(run.match.terms)) {
    throw new Refusal('not-allowed', say('refusal.holidayClock'));
  }
  if ((until === null ? holidayUntil : Date.parse(until)) <= run.now) {
    throw new Refusal('not-allowed', say('refusal.holidayOver'));
  }
  if (until !== null && Date.parse(until) > run.now + LONGEST_HOLIDAY_MS) {
    throw new Refusal('not-allowed', say('refusal.holidayTooLong'));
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
      throw new Refusal('not-allowed', say('refusal.outages'));
    }
    earliest = to;
  }
  run.record({ type: 'OutageCredited', data: { outages } });
}

export function expire(run: Run): void {
  requireNotOver(run.match);
  requireDue(run, expiresAt(run.match));
  run.record({
    type: 'GameCancelled',
    data: { reason: run.match.status === 'open' ? 'expired' : 'abandoned' },
  });
}
