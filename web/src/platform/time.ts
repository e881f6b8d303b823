import { useEffect, useState } from 'react';

export const SECONDS_IN = { week: 604_800, day: 86_400, hour: 3600, minute: 60 } as const;

/** `Date` headers are in whole seconds and take time to arrive, so a smaller difference means nothing. */
const LEAST_SKEW_MS = 3000;
let skewMs = 0;

/** Deadlines are by the server's clock, and this device's may be wrong. */
export function noteServerTime(dateHeader: string | null): void {
  const difference = Date.parse(dateHeader ?? '') - Date.now();
  if (!Number.isNaN(difference)) skewMs = Math.abs(difference) < LEAST_SKEW_MS ? 0 : difference;
}

export function serverNow(): number {
  return Date.now() + skewMs;
}

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

/** As on a game clock: `2d 4h`, `3h 12m` or `4:05`. */
export function countdown(seconds: number): string {
  const left = Math.max(0, Math.ceil(seconds));
  const { day, hour, minute } = SECONDS_IN;
  if (left >= day) return `${Math.floor(left / day)}d ${Math.floor((left % day) / hour)}h`.replace(' 0h', '');
  if (left >= hour) return `${Math.floor(left / hour)}h ${Math.floor((left % hour) / minute)}m`;
  return `${Math.floor(left / minute)}:${String(left % minute).padStart(2, '0')}`;
}

/** Exactly, in the largest unit that divides it. */
export function duration(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds > 0 && seconds % size === 0) ?? [
    'second',
    1,
  ];
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(seconds / size);
}

export function ago(time: string, now: number): string {
  const seconds = (now - Date.parse(time)) / 1000;
  const unit = (['week', 'day', 'hour', 'minute'] as const).find((unit) => seconds >= SECONDS_IN[unit]);
  if (!unit) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(-Math.floor(seconds / SECONDS_IN[unit]), unit);
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
