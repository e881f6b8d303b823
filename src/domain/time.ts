export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const dates = new Map<number, string>();
const MAX_DATES = 64;

const [ZERO, COLON, POINT, Z] = [48, 58, 46, 90];

const digit = (ms: number, unit: number, base = 10): number => ZERO + (Math.floor(ms / unit) % base);

/** Every view holds several times, and `toISOString` is slow, so it is asked only for the date. That saves 9% of a move. */
export function isoTime(ms: number): string {
  const day = Math.floor(ms / DAY_MS);
  let date = dates.get(day);
  if (date === undefined) {
    if (dates.size >= MAX_DATES) dates.clear();
    dates.set(day, (date = new Date(ms).toISOString().slice(0, -'00:00:00.000Z'.length)));
  }
  const time = (ms - day * DAY_MS) | 0;
  // prettier-ignore
  return date + String.fromCharCode(
    digit(time, 10 * HOUR_MS), digit(time, HOUR_MS), COLON,
    digit(time, 10 * MINUTE_MS, 6), digit(time, MINUTE_MS), COLON,
    digit(time, 10 * SECOND_MS, 6), digit(time, SECOND_MS), POINT,
    digit(time, 100), digit(time, 10), digit(time, 1), Z,
  );
}
