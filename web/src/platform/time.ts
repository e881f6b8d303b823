import { useEffect, useState } from 'react';
import { language, locale } from './language.js';
import { numeral, twoDigits } from './numbers.js';
import { t } from './words.js';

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
  const [days, hours] = [Math.floor(left / day), Math.floor((left % day) / hour)];
  const minutes = Math.floor((left % hour) / minute);
  if (days > 0) return t('web.time.daysAndHours', { days, hours });
  if (hours > 0) return t('web.time.hoursAndMinutes', { hours, minutes });
  return `${numeral(minutes)}:${twoDigits(left % minute)}`;
}

/** Exactly, in the largest unit that divides it. */
export function duration(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds > 0 && seconds % size === 0) ?? [
    'second',
    1,
  ];
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(seconds / size);
}

/** In the largest unit that it reaches. */
export function roughly(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds >= size) ?? ['second', 1];
  return new Intl.NumberFormat(language, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumFractionDigits: 0,
  }).format(seconds / size);
}

export function ago(time: string, now: number): string {
  const seconds = (now - Date.parse(time)) / 1000;
  const unit = (['week', 'day', 'hour', 'minute'] as const).find((unit) => seconds >= SECONDS_IN[unit]);
  if (!unit) return t('web.time.justNow');
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(seconds / SECONDS_IN[unit]), unit);
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
