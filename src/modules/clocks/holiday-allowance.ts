import { HOLIDAY_DAYS_A_YEAR } from '../../domain/match/time-banks.js';
import { range } from '../../domain/rules/lists.js';
import { DAY_MS } from '../../domain/time.js';
import type { Span } from '../../infra/uptime/judge-time.js';

export function yearOf(time: number): number {
  return new Date(time).getUTCFullYear();
}

/** A day that has begun is spent, so that nobody can stop and start a clock without end. */
function yearsOfDays({ from, to }: Span): number[] {
  return range(Math.max(1, Math.ceil((to - from) / DAY_MS))).map((day) => yearOf(from + day * DAY_MS));
}

/** Each day counts in the calendar year in which it begins. Below zero if too many are asked for. */
export function daysLeft(holidays: readonly Span[], year: number): number {
  return HOLIDAY_DAYS_A_YEAR - holidays.flatMap(yearsOfDays).filter((spentIn) => spentIn === year).length;
}

/** When the holiday that is under way ends, extensions included. */
export function awayUntil(holidays: readonly Span[], now: number): number | null {
  const last = Math.max(now, ...holidays.map(({ to }) => to));
  return last > now ? last : null;
}
