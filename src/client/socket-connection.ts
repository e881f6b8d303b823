import { ApiError } from './api-error.js';
import type { GameEvent, GameView, Problem, Schemas } from './types.js';

/** Any message from the server. The AsyncAPI file says which fields go together. */
export interface SocketMessage {
  readonly id?: number;
  readonly type?: string;
  readonly problem?: Problem;
  readonly retryAfter?: number;
  readonly game?: string;
  readonly version?: number;
  readonly events?: readonly GameEvent[];
  readonly view?: GameView;
  readonly reset?: true;
  readonly message?: Schemas['ChatMessage'];
  readonly cursor?: string;
  readonly turn?: Schemas['Turn'];
  readonly start?: Schemas['StartNews'];
  readonly end?: Schemas['EndNews'];
  readonly rematch?: Schemas['RematchNews'];
  readonly challenge?: Schemas['ChallengeNews'];
  readonly gameIds?: readonly string[];
}

/** As much of a WebSocket as browsers, Node and `ws` have in common. */
export interface WebSocketLike {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export interface Listener {
  /** A move in its game is then answered with a view. */
  readonly hasEveryView?: boolean;
  hear(message: SocketMessage): void;
  lost(): void;
}

interface Call {
  readonly op: string;
  resolve(reply: SocketMessage): void;
  reject(error: Error): void;
}

export type SocketRequest = Readonly<Record<string, unknown> & { op: string }>;

/** The topic of the messages about turns. Any other is a game's id. */
export const TURNS = 'turns';

/** One WebSocket, from its opening to its loss. It matches replies to requests, and hands the rest out by topic. */
export class SocketConnection {
  readonly opened: Promise<void>;
  readonly listeners = new Map<string, Listener>();
  /** The topics that are being taken back. */
  readonly stopping = new Map<string, Promise<unknown>>();
  isLost = false;
  private readonly pending = new Map<number, Call>();
  private readonly silenceCheck: ReturnType<typeof setInterval>;
  private failOpening: ((error: Error) => void) | undefined;
  private silentChecks = 0;
  private lastId = 0;

  constructor(
    private readonly socket: WebSocketLike,
    readonly token: string | undefined,
    silenceMs: number,
  ) {
    this.opened = new Promise((resolve, reject) => {
      socket.addEventListener('open', resolve);
      this.failOpening = reject;
    });
    socket.addEventListener('message', ({ data }) => this.receive(String(data)));
    socket.addEventListener('close', () => this.close());
    socket.addEventListener('error', () => this.close());
    // A browser does not see the server's pings, so after half of the silence it asks.
    this.silenceCheck = setInterval(() => {
      if (++this.silentChecks >= 4) this.close();
      else if (this.silentChecks === 2) this.request({ op: 'ping' }).catch(() => undefined);
    }, silenceMs / 4);
  }

  /** Rejects with an `ApiError`, or with a plain error if the connection is lost first or the reply is late. */
  request(fields: SocketRequest, patienceMs?: number): Promise<SocketMessage> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<SocketMessage>((resolve, reject) => {
      if (this.isLost) throw new Error('The socket is closed.');
      this.socket.send(JSON.stringify({ id: ++this.lastId, ...fields }));
      this.pending.set(this.lastId, { op: fields.op, resolve, reject });
      if (patienceMs) timer = setTimeout(() => reject(new Error('The reply is late.')), patienceMs);
    }).finally(() => clearTimeout(timer));
  }

  /** `stop` is the request that takes the topic back. */
  stopListening(topic: string, stop: SocketRequest): void {
    this.listeners.delete(topic);
    const stopped = this.request(stop).catch(() => undefined);
    this.stopping.set(topic, stopped);
    void stopped.then(() => this.stopping.get(topic) === stopped && this.stopping.delete(topic));
  }

  close(): void {
    if (this.isLost) return;
    this.isLost = true;
    clearInterval(this.silenceCheck);
    this.socket.close();
    const error = new Error('The socket closed.');
    this.failOpening?.(error);
    for (const call of this.pending.values()) call.reject(error);
    for (const listener of this.listeners.values()) listener.lost();
  }

  private receive(text: string): void {
    if (this.isLost) return;
    this.silentChecks = 0;
    let message: SocketMessage;
    try {
      message = JSON.parse(text) as SocketMessage;
    } catch {
      return this.close();
    }
    const call = message.id === undefined ? undefined : this.pending.get(message.id);
    this.pending.delete(message.id ?? 0);
    // A reply is its game's next update too, unless it answers a move that was made before.
    if (!call || (call.op === 'follow' ? message.events : message.events?.length))
      this.listeners.get(message.game ?? TURNS)?.hear(message);
    if (message.type === 'chat') this.listeners.get(TURNS)?.hear(message);
    const { problem, retryAfter = 0 } = message;
    if (problem) call?.reject(new ApiError(problem.status, problem, retryAfter * 1000));
    else call?.resolve(message);
  }
}
