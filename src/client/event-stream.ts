import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ApiError } from './api-error.js';
import type { Fetch, RetryPolicy } from './retries.js';
import { backoffMs, retryAfterMs, sleep } from './waiting.js';
import { Watchdog } from './watchdog.js';

export interface StreamOptions {
  /** Ends the stream, without an error. */
  readonly signal?: AbortSignal;
  /** Hears `true` when a connection is made, and `false` when one is lost or cannot be made. */
  readonly onConnection?: (connected: boolean) => void;
}

export interface StreamSource {
  readonly fetch: Fetch;
  readonly policy: RetryPolicy;
  /** Called for each connection, so that it can say where to resume. */
  request(signal: AbortSignal): Request;
  /** Whether a connection that has ended had nothing more to give. */
  isComplete(): boolean;
}

async function* messagesOf(response: Response, watchdog: Watchdog): AsyncGenerator<EventSourceMessage> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  while (reader) {
    const { done, value } = await watchdog.guard(reader.read());
    if (done) return;
    parser.feed(value);
    yield* messages.splice(0);
  }
}

/**
 * Server-Sent Events over as many connections as it takes. It throws only a refusal that trying again
 * cannot mend.
 */
export async function* eventStream(
  source: StreamSource,
  { signal, onConnection }: StreamOptions,
): AsyncGenerator<EventSourceMessage> {
  for (let failures = 1; ; failures++) {
    const watchdog = new Watchdog(source.policy.silenceMs, signal);
    const request = source.request(watchdog.signal);
    let askedMs = 0;
    try {
      const response = await watchdog.send(source.fetch, request);
      if (response.status === 204) return;
      askedMs = retryAfterMs(response);
      if (!response.ok) throw await watchdog.guard(ApiError.from(response));
      onConnection?.(true);
      for await (const message of messagesOf(response, watchdog)) {
        if (signal?.aborted) return;
        failures = 1;
        yield message;
      }
    } catch (error) {
      if (error instanceof ApiError && error.status < 500 && ![408, 429].includes(error.status)) throw error;
    } finally {
      watchdog.close();
    }
    if (signal?.aborted || source.isComplete()) return;
    onConnection?.(false);
    await sleep(Math.max(askedMs, backoffMs(source.policy, failures)), signal).catch(() => undefined);
  }
}
