import { type SocketConnection, type SocketMessage, TURNS } from './socket-connection.js';

/** A message in the streams' terms, whichever way it came. */
export interface LiveMessage {
  readonly type: string;
  readonly id?: string;
  readonly data: unknown;
}

/** What is asked of a socket, and what takes it back. */
export interface Topic {
  readonly name: string;
  readonly start: object;
  readonly stop: object;
  readonly hasEveryView?: boolean;
}

/** A consumer that falls this far behind resumes from its cursor instead, so memory stays bounded. */
const MAX_UNTAKEN = 5000;

export function gameTopic(game: string, query: { readonly views?: string }): Topic {
  const [start, stop] = [
    { op: 'follow', game, ...query },
    { op: 'unfollow', game },
  ];
  return { name: game.toLowerCase(), start, stop, hasEveryView: query.views !== 'decisions' };
}

export function turnTopic(token: string | undefined, turnsAfter: string | undefined): Topic | undefined {
  const auth = { op: 'auth', token };
  return token ? { name: TURNS, start: { ...auth, turnsAfter }, stop: { ...auth, turns: false } } : undefined;
}

function partsOf(message: SocketMessage): LiveMessage[] {
  const { type, game: gameId, version, events = [], view } = message;
  const parts: LiveMessage[] = events.map((data) => ({ type: 'message', data }));
  if (message.reset || type === 'reset') parts.push({ type: 'reset', data: { gameId, version } });
  if (view) parts.push({ type: 'view', data: view });
  if (type === 'chat') parts.push({ type, data: message.message });
  if (type === 'turn') parts.push({ type, id: message.cursor, data: message.turn });
  if (type === 'waiting') parts.push({ type, data: { gameIds: message.gameIds } });
  return parts;
}

/**
 * One topic's messages, until the connection is lost, the server ends the topic, or the signal aborts. It
 * throws if the topic is refused. `onStart` is called once the server has taken it up.
 */
export async function* topicMessages(
  connection: SocketConnection,
  topic: Topic,
  onStart: () => void,
  signal: AbortSignal | undefined,
): AsyncGenerator<LiveMessage> {
  const untaken: LiveMessage[] = [];
  const state: { isOver: boolean; refusal?: unknown; wake?: () => void } = { isOver: false };
  let hasStarted = false;
  const started = (): void => {
    if (!hasStarted && !state.isOver) onStart();
    hasStarted = true;
  };
  const end = (): void => {
    if (state.isOver) return;
    state.isOver = true;
    state.wake?.();
    connection.viewed.delete(topic.name);
    connection.listeners.delete(topic.name);
    const stopped = connection.request(topic.stop).catch(() => undefined);
    connection.stopping.set(topic.name, stopped);
    void stopped.then(
      () => connection.stopping.get(topic.name) === stopped && connection.stopping.delete(topic.name),
    );
  };
  const hear = (message: SocketMessage): void => {
    started();
    untaken.push(...partsOf(message));
    state.wake?.();
    if (message.type === 'reset' || message.type === 'unfollowed' || untaken.length > MAX_UNTAKEN) end();
  };

  connection.listeners.set(topic.name, { hear, lost: end });
  if (topic.hasEveryView) connection.viewed.add(topic.name);
  connection.request(topic.start).then(started, (error: unknown) => {
    state.refusal = error;
    end();
  });
  signal?.addEventListener('abort', end);
  try {
    while (!state.isOver || untaken.length > 0) {
      if (untaken.length === 0) await new Promise<void>((resolve) => (state.wake = resolve));
      for (let next = untaken.shift(); next; next = untaken.shift()) yield next;
    }
    if (state.refusal instanceof Error) throw state.refusal;
  } finally {
    signal?.removeEventListener('abort', end);
    end();
  }
}
