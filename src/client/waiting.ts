export interface Backoff {
  /** The wait after the first failure. It doubles with each further one. */
  readonly firstDelayMs: number;
  readonly maxDelayMs: number;
}

/** Rejects with the signal's reason as soon as that aborts. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  await new Promise<void>((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
  signal?.throwIfAborted();
}

/** Gives undefined as soon as the signal aborts. */
export function unlessAborted<Result>(
  work: Promise<Result> | undefined,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    if (!work || signal?.aborted) return giveUp();
    signal?.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}

/** With jitter, so that clients who lost one server do not all come back at once. */
export function backoffMs({ firstDelayMs, maxDelayMs }: Backoff, failures: number): number {
  return Math.min(maxDelayMs, firstDelayMs * 2 ** (failures - 1)) * (0.5 + Math.random() / 2);
}

/** What `Retry-After` asks for, in seconds or as a date; 0 without it. */
export function retryAfterMs({ headers }: Response): number {
  const text = headers.get('retry-after') ?? '';
  const ms = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return ms > 0 ? ms : 0;
}
