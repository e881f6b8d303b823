import { SECOND_MS } from '../../domain/time.js';

// Which time it is, when the clocks disagree. The service's time is the database's clock. When that
// jumps, the instances go on by their monotonic clocks for a while, since most jumps are soon taken back.

/** A longer silence from all instances is an outage. */
export const OUTAGE_MS = 2500;
/** Clocks that differ by less than this agree. */
export const TOLERANCE_MS = 500;
/** A machine whose own date is further from the database's says so. */
export const MACHINE_TOLERANCE_MS = 2000;
/** How long a jump must last to be believed. */
export const HOLD_MS = 30 * SECOND_MS;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What the instances share. `at` is the last moment at which any of them served. */
export interface SharedTime {
  readonly at: number;
  /** The service's time less the database's, while a jump is being waited out. */
  readonly skewMs: number;
  /** When all instances take up the database's time, if it has not come back by then. */
  readonly skewUntil: number | null;
}

export interface Readings {
  /** The database's clock, at some moment of the last `latencyMs`. */
  readonly database: number;
  readonly latencyMs: number;
  /** This instance's time, with how far it may be off; null if it has none, or another has since overruled it. */
  readonly own: { readonly time: number; readonly errorMs: number } | null;
  /** True if a clock that reads so is taking back an earlier jump, which needs no waiting out. */
  undoesJump(time: number): boolean;
}

const unskewed = (at: number): SharedTime => ({ at, skewMs: 0, skewUntil: null });

/** Whether a clock that reads so could have been going on from the last beat, with no break. */
export function follows(last: SharedTime, time: number, errorMs: number): boolean {
  return time + errorMs + TOLERANCE_MS >= last.at && time <= last.at + OUTAGE_MS;
}

function goingOn(last: SharedTime, readings: Readings): SharedTime {
  const { database, latencyMs, own } = readings;
  const shared = database + last.skewMs;
  const followsLastBeat = follows(last, shared, latencyMs);
  if (!own) return followsLastBeat ? { ...last, at: shared } : unskewed(database);

  const tolerance = TOLERANCE_MS + own.errorMs;
  const nearestTo = (reading: number): number => Math.min(Math.max(own.time, reading), reading + latencyMs);
  const agrees = (reading: number): boolean => Math.abs(nearestTo(reading) - own.time) <= tolerance;
  // A skew is only as exact as the reading that it came from, so it may not push the time on.
  if (agrees(shared)) return { ...last, at: last.skewMs === 0 ? nearestTo(shared) : own.time };
  // The heartbeat shows that it is this instance's monotonic clock that slipped, as in a machine that slept.
  if (followsLastBeat && Math.abs(shared - last.at) < Math.abs(own.time - last.at))
    return { ...last, at: shared };
  if (agrees(database)) return unskewed(nearestTo(database));
  // No instance serves for longer than OUTAGE_MS without hearing this, so all change their time together.
  const skewUntil = own.time + (readings.undoesJump(database) ? OUTAGE_MS : HOLD_MS);
  return { at: own.time, skewMs: own.time - database, skewUntil };
}

/** The shared time after a heartbeat with these readings. */
export function judgeTime(last: SharedTime, readings: Readings): SharedTime {
  const next = goingOn(last, readings);
  return next.skewUntil !== null && next.at >= next.skewUntil ? unskewed(readings.database) : next;
}
