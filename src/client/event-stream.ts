import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ApiError } from './api-error.js';
import type { Fetch, RetryPolicy } from './retries.js';
import type { LiveMessage } from './socket-topics.js';
import { Watchdog } from './watchdog.js';

export interface StreamSource {
  readonly fetch: Fetch;
  readonly policy: RetryPolicy;
  request(signal: AbortSignal): Request;
}

/** A later release may add messages, whose data need not be JSON. */
const KNOWN_TYPES = [
  'message',
  'view',
  'chat',
  'reset',
  'turn',
  'waiting',
  'start',
  'end',
  'rematch',
  'challenge',
];
/** Every stream begins with a message, so one that brings none in this time is being held back on the way. */
const FIRST_MESSAGE_MS = 4000;

export class StreamHeldBack extends Error {}

/** The Server-Sent Events of one connection. It gives true if the server says that there is nothing to send. */
export async function* streamMessages(
  source: StreamSource,
  onStart: () => void,
  signal: AbortSignal | undefined,
): AsyncGenerator<LiveMessage, boolean> {
  const watchdog = new Watchdog(source.policy.silenceMs, signal);
  const heldBack = new StreamHeldBack('The stream brought nothing.');
  const patience = setTimeout(() => watchdog.abort(heldBack), FIRST_MESSAGE_MS);
  try {
    const response = await watchdog.send(source.fetch, source.request(watchdog.signal));
    if (response.status === 204) return true;
    if (!response.ok) throw await watchdog.guard(ApiError.from(response));
    onStart();
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    const messages: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => messages.push(message) });
    while (reader) {
      const { done, value } = await watchdog.guard(reader.read());
      clearTimeout(patience);
      if (done) break;
      parser.feed(value);
      for (const { event: type = 'message', id, data } of messages.splice(0)) {
        if (KNOWN_TYPES.includes(type)) yield { type, id, data: JSON.parse(data) };
      }
    }
    return false;
  } catch (error) {
    throw watchdog.signal.reason === heldBack ? heldBack : error;
  } finally {
    clearTimeout(patience);
    watchdog.close();
  }
}
