import { endsWatch } from './game-ends.js';
import { type SocketConnection, type SocketMessage, type SocketRequest, TURNS } from './socket-connection.js';

/** A message in the streams' terms, whichever way it came. */
export interface LiveMessage {
  readonly type: string;
  readonly id?: string;
  readonly data: unknown;
}

/** What is asked of a socket, and what takes it back. */
export interface Topic {
  readonly name: string;
  readonly start: SocketRequest;
  readonly stop: SocketRequest;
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

function partsOf(message: SocketMessage, topic: Topic): LiveMessage[] {
  const { type, game: gameId, version, events = [], view } = message;
  const parts: LiveMessage[] = events.map((data) => ({ type: 'message', data }));
  if (message.reset || type === 'reset') parts.push({ type: 'reset', data: { gameId, version } });
  if (view) parts.push({ type: 'view', data: view });
  if (type === 'chat')
    parts.push({ type, data: topic.name === TURNS ? { gameId, message: message.message } : message.message });
  if (type === 'start' || type === 'end' || type === 'rematch' || type === 'challenge')
    parts.push({ type, data: message[type] });
  if (type === 'turn') parts.push({ type, id: message.cursor, data: message.turn });
  if (type === 'waiting') parts.push({ type, data: { gameIds: message.gameIds } });
  return parts;
}

export interface TopicHooks {
  /** The server has taken the topic up. */
  readonly onStart: () => void;
  /** The socket is no longer needed. It is called even while the consumer is not asking for more. */
  readonly onEnd: () => void;
  readonly signal: AbortSignal | undefined;
}

/** One topic's messages, until the connection is lost, the topic ends, or the signal aborts. It throws if the topic is refused. */
export async function* topicMessages(
  connection: SocketConnection,
  topic: Topic,
  { onStart, onEnd, signal }: TopicHooks,
): AsyncGenerator<LiveMessage> {
  const untaken: LiveMessage[] = [];
  const state = {
    hasStarted: false,
    isOver: false,
    refusal: undefined as unknown,
    wake: (): void => undefined,
  };
  const change = (): Promise<void> => new Promise((resolve) => (state.wake = resolve));
  const started = (): void => {
    state.hasStarted = true;
    state.wake();
  };
  const end = (): void => {
    if (state.isOver) return;
    state.isOver = true;
    state.wake();
    connection.stopListening(topic.name, topic.stop);
    onEnd();
  };
  const hear = (message: SocketMessage): void => {
    untaken.push(...partsOf(message, topic));
    started();
    const { type, view } = message;
    const isLast = view !== undefined && endsWatch(view, topic.start.chatAfter !== undefined);
    if (isLast || type === 'reset' || type === 'unfollowed' || untaken.length > MAX_UNTAKEN) end();
  };

  connection.listeners.set(topic.name, { hear, lost: end, hasEveryView: topic.hasEveryView });
  connection.request(topic.start).then(started, (error: unknown) => {
    state.refusal = error;
    end();
  });
  signal?.addEventListener('abort', end);
  try {
    await change();
    if (state.hasStarted) onStart();
    while (!state.isOver || untaken.length > 0) {
      if (untaken.length === 0) await change();
      for (let next = untaken.shift(); next; next = untaken.shift()) yield next;
    }
    if (state.refusal instanceof Error) throw state.refusal;
  } finally {
    signal?.removeEventListener('abort', end);
    end();
  }
}
