import { ApiError } from './api-error.js';
import { streamMessages, type StreamSource, StreamHeldBack } from './event-stream.js';
import type { Lease } from './shared-socket.js';
import { type LiveMessage, type Topic, topicMessages } from './socket-topics.js';
import { backoffMs, sleep, unlessAborted } from './waiting.js';
import { Watchdog } from './watchdog.js';

export interface StreamOptions {
  /** Ends the stream, without an error. */
  readonly signal?: AbortSignal;
  /** Hears `true` when a connection is made, and `false` when one is lost or cannot be made. */
  readonly onConnection?: (connected: boolean) => void;
}

/** Its functions are called for each connection, so that they can say where to resume. */
export interface LiveSource extends StreamSource {
  /** Undefined if the client uses no socket. */
  lease(): Lease | undefined;
  topic(token: string | undefined): Topic | undefined;
  /** The same messages from waiting requests. */
  byRequests(signal: AbortSignal): AsyncGenerator<LiveMessage>;
  /** Shared by a client's watches: until when streams are not tried, since one was held back. */
  readonly streams: { restUntil: number };
  /** Whether there is nothing more to give. */
  isComplete(): boolean;
}

const STREAMS_REST_MS = 10 * 60 * 1000;

async function* requestedMessages(
  source: LiveSource,
  onStart: () => void,
  signal?: AbortSignal,
): AsyncGenerator<LiveMessage> {
  // Closing it takes back the requests that still wait.
  const requests = new Watchdog(source.policy.silenceMs, signal);
  try {
    let hasStarted = false;
    for await (const message of source.byRequests(requests.signal)) {
      if (!hasStarted) onStart();
      hasStarted = true;
      yield message;
    }
  } finally {
    requests.close();
  }
}

/** The messages of one connection: of the socket, a stream or waiting requests, the first that works. True if there will be no more. */
async function* oneConnection(
  source: LiveSource,
  { signal, onConnection }: StreamOptions,
): AsyncGenerator<LiveMessage, boolean> {
  const onStart = (): void => onConnection?.(true);
  const lease = source.lease();
  try {
    const connection = await unlessAborted(lease?.connection, signal);
    const topic = connection && source.topic(connection.token);
    // What an earlier watch of this topic was still being sent must not be taken for this one's.
    if (topic) await unlessAborted(connection.stopping.get(topic.name), signal);
    if (signal?.aborted) return true;
    // A socket follows a game once, so a second watch of it takes a stream.
    if (topic && !connection.listeners.has(topic.name)) {
      yield* topicMessages(connection, topic, { onStart, onEnd: () => lease?.release(), signal });
      return false;
    }
  } finally {
    lease?.release();
  }
  try {
    if (Date.now() >= source.streams.restUntil) return yield* streamMessages(source, onStart, signal);
  } catch (error) {
    if (!(error instanceof StreamHeldBack)) throw error;
    source.streams.restUntil = Date.now() + STREAMS_REST_MS;
  }
  yield* requestedMessages(source, onStart, signal);
  return false;
}

/** Messages over as many connections as it takes. It throws only a refusal that trying again cannot mend. */
export async function* liveMessages(source: LiveSource, options: StreamOptions): AsyncGenerator<LiveMessage> {
  const { signal, onConnection } = options;
  const isOver = (): boolean => signal?.aborted === true || source.isComplete();
  for (let failures = 1; !isOver(); failures++) {
    let askedMs = 0;
    const messages = oneConnection(source, options);
    try {
      for (let next = await messages.next(); !next.done || next.value; next = await messages.next()) {
        if (next.done || signal?.aborted) return;
        failures = 1;
        yield next.value;
        if (source.isComplete()) return;
      }
    } catch (error) {
      if (error instanceof ApiError && error.status < 500 && ![408, 429].includes(error.status)) throw error;
      if (error instanceof ApiError) askedMs = error.retryAfterMs;
    } finally {
      await messages.return(true);
    }
    if (isOver()) return;
    onConnection?.(false);
    await sleep(Math.max(askedMs, backoffMs(source.policy, failures)), signal).catch(() => undefined);
  }
}
