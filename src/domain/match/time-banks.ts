import { DAY_MS, MINUTE_MS, SECOND_MS } from '../time.js';
import type { Outage } from './commands.js';
import { decisionNumber, lapseMove, type MatchState, type SeatState, waitingFor } from './state.js';
import type { ClockTerms, Penalty, Terms } from './terms.js';
import { matchRulesOf } from './versions.js';

// The arithmetic of time banks. An untimed game has banks too: each holds a week, is refilled
// by every move, and on running out lets the other players nudge the seat.

export const SILENCE_MS = 7 * DAY_MS;
export const LOBBY_IDLE_MS = 14 * DAY_MS;
export const SHORTEST_LOBBY_MS = 30 * MINUTE_MS;
export const ABANDONED_MS = 30 * DAY_MS;
export const SHORTEST_LAPSE_MS = 10 * SECOND_MS;
export const TIMEOUTS_TO_FORFEIT = 3;
export const HOLIDAY_DAYS_A_YEAR = 30;
/** A holiday over New Year can use the allowances of both years. */
export const LONGEST_HOLIDAY_MS = 2 * HOLIDAY_DAYS_A_YEAR * DAY_MS;

/** Holidays stop only the clocks of games that are played over days. */
export function isDayScale(clock: ClockTerms | null): boolean {
  return clock === null || Math.max(clock.startSeconds, clock.incrementSeconds) * 1000 >= DAY_MS;
}

export function takesHolidays({ clock, holidays }: Terms): boolean {
  return holidays !== false && isDayScale(clock);
}

/** How long a host can be expected to stay by a game that has not started. */
export function hostsPatience(clock: ClockTerms | null): number {
  return !clock || isDayScale(clock) ? LOBBY_IDLE_MS : Math.max(SHORTEST_LOBBY_MS, clock.startSeconds * 1000);
}

/** When a tournament's round ends. From then on no seat has any time. */
export function roundEnd({ pairing }: Terms): number {
  return pairing?.finishBy ? Date.parse(pairing.finishBy) : Infinity;
}

export function startingBank(clock: ClockTerms | null): number {
  return clock ? clock.startSeconds * 1000 : SILENCE_MS;
}

/**
 * The time for a decision that lapses: a quarter of the increment, or of the start if there is none. A quarter of a
 * few seconds would be too short for anyone, so it is raised to ten of them, as far as a quarter of the start allows.
 */
export function lapseTime(clock: ClockTerms | null): number {
  if (!clock) return DAY_MS;
  const [ofStart, ofIncrement] = [clock.startSeconds * 250, clock.incrementSeconds * 250];
  return ofIncrement === 0 ? ofStart : Math.max(ofIncrement, Math.min(ofStart, SHORTEST_LAPSE_MS));
}

function lapseSpent(state: MatchState, index: number): number {
  const lapsing = state.seats[index]?.lapsing;
  return lapsing?.n === decisionNumber(state, index) ? lapsing.ms : 0;
}

/** What a waiting seat had at the match's `at`, for its open decision. */
export function timeLeft(state: MatchState, index: number): number {
  if (!lapseMove(state, index)) return state.seats[index]?.bankMs ?? 0;
  return lapseTime(state.terms.clock) - lapseSpent(state, index);
}

/** Whether the server acts by itself when a waiting seat's time is up. */
export function hasDeadline(state: MatchState, index: number): boolean {
  return state.terms.clock !== null || lapseMove(state, index) !== null;
}

export function bankAfterMove(clock: ClockTerms, bankMs: number): number {
  return Math.min(clock.capSeconds * 1000, Math.max(bankMs, 0) + clock.incrementSeconds * 1000);
}

/**
 * It is at least a tenth of the starting bank. Otherwise a game without increment would time out three
 * times at once.
 */
export function bankAfterTimeout(clock: ClockTerms): number {
  return Math.max(bankAfterMove(clock, 0), clock.startSeconds * 100);
}

export function penaltyFor(terms: Terms, seat: SeatState, now: number): Penalty {
  if (now >= roundEnd(terms)) return 'autoplay';
  return seat.timeoutsInARow + 1 >= TIMEOUTS_TO_FORFEIT ? 'forfeit' : (terms.clock?.onTimeout ?? 'forfeit');
}

function lastHolidayEnd(state: MatchState): number {
  let end = 0;
  for (const seat of state.seats) if (seat && !seat.left && seat.holidayUntil > end) end = seat.holidayUntil;
  return end;
}

function serviceTime(from: number, to: number, outages: readonly Outage[]): number {
  let time = Math.max(0, to - from);
  for (const outage of outages) {
    time -= Math.max(0, Math.min(to, Date.parse(outage.to)) - Math.max(from, Date.parse(outage.from)));
  }
  return time;
}

/** Charges the time since the last command to the seats that were waited for. */
export function passTime(state: MatchState, now: number, outages: readonly Outage[]): void {
  if (now <= state.at) return;
  for (const index of waitingFor(state)) {
    const seat = state.seats[index];
    if (seat?.bot !== null) continue;
    const charged = serviceTime(Math.max(state.at, seat.holidayUntil), now, outages);
    if (lapseMove(state, index)) {
      seat.lapsing = { n: decisionNumber(state, index), ms: lapseSpent(state, index) + charged };
      continue;
    }
    seat.bankMs -= charged;
    seat.waitedMs += charged;
  }
  state.idleMs += serviceTime(Math.max(state.at, lastHolidayEnd(state)), now, outages);
  state.at = now;
}

/** When the time of a waiting seat runs out. Bots are on no clock. */
export function bankEmptyAt(state: MatchState, seat: SeatState): number | null {
  if (seat.bot) return null;
  // An overdrawn bank must not cut a holiday short.
  const left = timeLeft(state, state.seats.indexOf(seat));
  const emptyAt = seat.holidayUntil > state.at ? seat.holidayUntil + Math.max(0, left) : state.at + left;
  return Math.min(emptyAt, roundEnd(state.terms));
}

/**
 * When a lobby or an untimed game is cancelled if nobody does anything. A timed game ends by its timeouts
 * instead.
 */
export function expiresAt(state: MatchState): number | null {
  const untimed = state.status === 'running' && state.terms.clock === null;
  if ((state.status !== 'open' && !untimed) || state.terms.pairing) return null;
  const lobby = matchRulesOf(state).shortLobbies ? hostsPatience(state.terms.clock) : LOBBY_IDLE_MS;
  const patience = untimed ? ABANDONED_MS : lobby;
  return Math.max(state.at, lastHolidayEnd(state)) + patience - state.idleMs;
}

/** When the server seats those who have not come to a tournament's game. */
export function seatingAt({ status, terms }: MatchState): number | null {
  return status === 'open' && terms.pairing ? Date.parse(terms.pairing.joinBy) : null;
}

/** The waiting seat whose deadline comes first, the lowest among equals. */
export function nextTimeout(state: MatchState): { seat: number; at: number } | null {
  let next: { seat: number; at: number } | null = null;
  for (const index of waitingFor(state)) {
    const seat = state.seats[index];
    const at = seat && hasDeadline(state, index) ? bankEmptyAt(state, seat) : null;
    if (at !== null && (next === null || at < next.at)) next = { seat: index, at };
  }
  return next;
}
