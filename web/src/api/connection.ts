import { ApiError } from '../../../src/client/index.js';
import { Store } from '../platform/store.js';
import { cache } from './cache.js';

export const isConnected = new Store(true);

const broken = new Set<unknown>();

/** `way` is the requests, or one watch. The page counts as connected while none of them is broken. */
export function noteConnection(way: unknown, works: boolean): void {
  if (works) broken.delete(way);
  else broken.add(way);
  if (isConnected.get() === (broken.size === 0)) return;
  isConnected.set(broken.size === 0);
  // News may have been missed meanwhile. A request that is still being tried keeps to its own pace.
  if (isConnected.get()) void cache.invalidateQueries({}, { cancelRefetch: false });
}

/** The `onConnection` of a watch that lasts until the signal aborts. */
export function reportsUntil(signal: AbortSignal): (works: boolean) => void {
  signal.addEventListener('abort', () => noteConnection(signal, true));
  return (works) => noteConnection(signal, works || signal.aborted);
}

const AWAY_STATUSES: readonly number[] = [502, 503, 504];

/** A proxy's answer for a server that is away. The server's own says what is wrong, and shows that it is there. */
export function isProxysExcuse({ status, headers }: Response): boolean {
  return AWAY_STATUSES.includes(status) && !headers.get('content-type')?.includes('problem+json');
}

const isAway = (error: Error): boolean => error instanceof ApiError && AWAY_STATUSES.includes(error.status);

export function isUnreachable(error: Error): boolean {
  if (error instanceof ApiError) return isAway(error) && error.code === 'unexpected-answer';
  return error instanceof TypeError || error.name === 'TimeoutError';
}

/** For a request that is safe to repeat: it stays pending until the server is back. */
export const UNTIL_REACHED = {
  retry: (_failures: number, error: Error): boolean => isUnreachable(error) || isAway(error),
  retryDelay: 1000,
};
