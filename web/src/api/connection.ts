import { ApiError } from '../../../src/client/index.js';
import { Store } from '../platform/store.js';
import { refresh } from './cache.js';

export const isConnected = new Store(true);

const broken = new Set<unknown>();

/** `way` is the requests, or one watch. The page counts as connected while none of them is broken. */
export function noteConnection(way: unknown, works: boolean): void {
  if (works) broken.delete(way);
  else broken.add(way);
  if (isConnected.get() === (broken.size === 0)) return;
  isConnected.set(broken.size === 0);
  // News may have been missed meanwhile.
  if (isConnected.get()) refresh();
}

/** The `onConnection` of a watch that lasts until the signal aborts. */
export function reportsUntil(signal: AbortSignal): (works: boolean) => void {
  signal.addEventListener('abort', () => noteConnection(signal, true));
  return (works) => noteConnection(signal, works || signal.aborted);
}

/** What a proxy answers for a server that is away, and a server for its database. */
export const AWAY_STATUSES: readonly number[] = [502, 503, 504];

export function isUnreachable(error: Error): boolean {
  if (error instanceof ApiError) return AWAY_STATUSES.includes(error.status);
  return error instanceof TypeError || error.name === 'TimeoutError';
}

/** For a request that is safe to repeat: it stays pending until the server is back. */
export const UNTIL_REACHED = {
  retry: (_failures: number, error: Error): boolean => isUnreachable(error),
  retryDelay: 1000,
};
