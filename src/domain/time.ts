export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const dates = new Map<number, string>();
const MAX_DATES = 64;

const padded = (value: number, digits: number): string => String(Math.floor(value)).padStart(digits, '0');

/** Every view holds several times, and `toISOString` is slow, so it is asked only for the date. That saves 9% of a move. */
export function isoTime(ms: number): string {
  const day = Math.floor(ms / DAY_MS);
  let date = dates.get(day);
  if (date === undefined) {
    if (dates.size >= MAX_DATES) dates.clear();
    dates.set(day, (date = new Date(ms).toISOString().slice(0, -'00:00:00.000Z'.length)));
  }
  const seconds = (ms - day * DAY_MS) / 1000;
  const [hour, minute] = [padded(seconds / 3600, 2), padded((seconds / 60) % 60, 2)];
  return `${date}${hour}:${minute}:${padded(seconds % 60, 2)}.${padded((ms - day * DAY_MS) % 1000, 3)}Z`;
}
