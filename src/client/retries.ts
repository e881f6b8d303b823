import { ApiError } from './api-error.js';
import { KEY_HEADER } from './idempotency.js';
import { type Backoff, backoffMs, retryAfterMs, sleep } from './waiting.js';
import { Watchdog } from './watchdog.js';

export type Fetch = (request: Request) => Promise<Response>;

export interface RetryPolicy extends Backoff {
  /** No wait is begun that would end later than this after the first attempt. 0 turns retries off. */
  readonly giveUpAfterMs: number;
  /** How long a connection may stay silent. Streams send a heartbeat every 15 seconds. */
  readonly silenceMs: number;
}

export const DEFAULT_RETRY_POLICY: RetryPolicy = {
  firstDelayMs: 250,
  maxDelayMs: 5000,
  giveUpAfterMs: 60_000,
  silenceMs: 40_000,
};

const PASSING_STATUSES = [429, 502, 503, 504];

/** Whether the service does the same however often this request reaches it. */
async function isRepeatable(request: Request): Promise<boolean> {
  if (['GET', 'HEAD', 'PUT'].includes(request.method) || request.headers.has(KEY_HEADER)) return true;
  if (!new URL(request.url).pathname.endsWith('/moves')) return false;
  const move: unknown = await request
    .clone()
    .json()
    .catch(() => undefined);
  return typeof move === 'object' && move !== null && 'n' in move && typeof move.n === 'number';
}

async function isWorthRetrying(response: Response, repeatable: boolean): Promise<boolean> {
  if (response.status !== 409 && !PASSING_STATUSES.includes(response.status)) return false;
  const error = await ApiError.from(response.clone());
  return error.status === 409 ? error.code === 'idempotency-key-in-use' : repeatable || error.isRefusal;
}

/** JSON is read to its end here, so that an answer which is cut short counts as a failed attempt. */
async function attempt(fetch: Fetch, request: Request, silenceMs: number): Promise<Response> {
  const waitMs = 1000 * Number(new URL(request.url).searchParams.get('wait'));
  const watchdog = new Watchdog(silenceMs + (waitMs || 0), request.signal);
  const response = await watchdog.send(fetch, new Request(request.clone(), { signal: watchdog.signal }));
  if (!/[/+]json\b/.test(response.headers.get('content-type') ?? '')) return response;
  const reader = response.clone().body?.getReader();
  while (reader && !(await watchdog.guard(reader.read())).done);
  return response;
}

/** Sends a request again whenever that may help and cannot do anything twice. */
export function withRetries(fetch: Fetch, policy: RetryPolicy): Fetch {
  return async (request) => {
    const repeatable = await isRepeatable(request);
    const deadline = Date.now() + policy.giveUpAfterMs;
    for (let failures = 1; ; failures++) {
      let delay = backoffMs(policy, failures);
      try {
        const response = await attempt(fetch, request, policy.silenceMs);
        delay = Math.max(delay, retryAfterMs(response));
        if (Date.now() + delay >= deadline || !(await isWorthRetrying(response, repeatable))) return response;
      } catch (error) {
        if (!repeatable || Date.now() + delay >= deadline) throw error;
      }
      await sleep(delay, request.signal);
    }
  };
}
