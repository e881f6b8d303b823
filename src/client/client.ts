import createClient, { type Client } from 'openapi-fetch';
import { ApiError, unwrap } from './api-error.js';
import { decisionViews } from './decision-views.js';
import { endsWatch } from './game-ends.js';
import { idempotencyKeys } from './idempotency.js';
import { liveMessages, type LiveSource, type StreamOptions } from './live-messages.js';
import { DEFAULT_RETRY_POLICY, type Fetch, type RetryPolicy, withRetries } from './retries.js';
import type { paths } from './schema.js';
import { type OpenWebSocket, openWebSocket, SharedSocket } from './shared-socket.js';
import type { SocketMessage } from './socket-connection.js';
import { gameTopic, turnTopic } from './socket-topics.js';
import type { GameEvent, GameView, Move, Schemas } from './types.js';
import { gameByRequests, turnsByRequests } from './waiting-requests.js';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:3000`. */
  readonly baseUrl: string;
  readonly token?: string;
  /** The language of texts, such as `fa`. Without it they are in English, or in a browser's language. */
  readonly language?: string;
  readonly fetch?: Fetch;
  readonly retry?: Partial<RetryPolicy>;
  /**
   * Whether watches share one WebSocket, which a function opens in its own way. It is true unless you give
   * a `fetch`, since the socket would go round that. Where no socket can be had, streams are used,
   * and waiting requests where those are held back.
   */
  readonly socket?: boolean | OpenWebSocket;
}

export interface WatchOptions extends StreamOptions {
  /** The `seq` of the last event that you have. Without it, the stream starts at the present. */
  readonly after?: number;
  /** With `decisions`, you get the first view, one for each decision of yours, and the last. */
  readonly views?: 'always' | 'decisions';
  /** Adds `movements` to each event: where cards went. */
  readonly movements?: boolean;
  /** For an open private game in which you have no seat. */
  readonly invite?: string;
  /** The `n` of the last chat message that you have, or 0. A seated player's stream then outlasts the game. */
  readonly chatAfter?: number;
  /** The `hash` of the event `after`, so that a history that has changed is noticed from the first connection. */
  readonly head?: string;
  /**
   * Called when the server's database has gone back in time, as after a restore. Drop what you have: all events
   * and chat then come again from the start. Without it, the stream goes on from the present.
   */
  readonly onReset?: () => void;
}

export type GameUpdate =
  | { kind: 'event'; event: GameEvent }
  | { kind: 'view'; view: GameView }
  | { kind: 'chat'; message: Schemas['ChatMessage'] };

export type TurnUpdate = { kind: 'turn'; turn: Schemas['Turn'] } | { kind: 'waiting'; gameIds: string[] };

export type MyUpdate =
  | TurnUpdate
  | ({ kind: 'start' } & Schemas['StartNews'])
  | ({ kind: 'end' } & Schemas['EndNews'])
  | ({ kind: 'chat' } & Schemas['ChatNews'])
  | ({ kind: 'rematch' } & Schemas['RematchNews'])
  | ({ kind: 'challenge' } & Schemas['ChallengeNews']);

type ViewQuery = paths['/v1/games/{id}']['get']['parameters']['query'];
type Ways = Pick<LiveSource, 'topic' | 'byRequests'>;
type EventsQuery = paths['/v1/games/{id}/events']['get']['parameters']['query'];

/** A socket can die unnoticed, as when a phone wakes up. A move that waits this long goes over REST too. */
const SOCKET_PATIENCE_MS = 3000;

/** A malformed URL fails as a lost connection does, and would be retried. */
function checkedBaseUrl(baseUrl: string): string {
  if (/^https?:\/\/[^/]/i.test(baseUrl)) return baseUrl.trim().replace(/\/+$/, '');
  throw new TypeError('baseUrl must begin with http:// or https://, as http://127.0.0.1:3000 does.');
}

export class MakimonoClient {
  /** Every route of the service, typed. Calls through it carry the token, and are retried. */
  readonly api: Client<paths>;
  token: string | undefined;
  private readonly language: string | undefined;
  private readonly baseUrl: string;
  private readonly fetch: Fetch;
  private readonly policy: RetryPolicy;
  private readonly socket: SharedSocket | undefined;
  private readonly streams = { restUntil: 0 };

  constructor({ baseUrl, token, language, fetch: ownFetch, retry, socket = !ownFetch }: ClientOptions) {
    const fetch = ownFetch ?? globalThis.fetch;
    this.token = token;
    this.language = language;
    this.baseUrl = checkedBaseUrl(baseUrl);
    this.policy = { ...DEFAULT_RETRY_POLICY, ...retry };
    this.fetch = (request) => fetch(request);
    this.api = createClient({ baseUrl: this.baseUrl, fetch: withRetries(this.fetch, this.policy) });
    this.api.use({ onRequest: ({ request }) => this.authorize(request) }, idempotencyKeys);
    const socketUrl = `${this.baseUrl.replace(/^http/i, 'ws')}/v1/socket${language ? `?lang=${encodeURIComponent(language)}` : ''}`;
    if (socket)
      this.socket = new SharedSocket(socketUrl, socket === true ? openWebSocket : socket, this.policy);
  }

  /** Makes a player, and goes on as that player. */
  async signUp(body: Schemas['CreatePlayer']): Promise<Schemas['NewPlayer']> {
    const player = await unwrap(this.api.POST('/v1/players', { body }));
    this.token = player.token;
    return player;
  }

  createGame(body: Schemas['CreateGame']): Promise<GameView> {
    return unwrap(this.api.POST('/v1/games', { body }));
  }

  /** Joins a game or, with `bot`, adds one. */
  takeSeat(id: string, body: Schemas['TakeSeat'] = {}): Promise<GameView> {
    return unwrap(this.api.POST('/v1/games/{id}/seats', { params: { path: { id } }, body }));
  }

  getGame(id: string, query?: ViewQuery): Promise<GameView> {
    return unwrap(this.api.GET('/v1/games/{id}', { params: { path: { id }, query } }));
  }

  /** Pass an item of `legalMoves`: its `n` is what makes a retry safe. */
  async move(id: string, body: Move): Promise<GameView> {
    const isViewed = this.socket?.current(this.token)?.listeners.get(id)?.hasEveryView;
    const reply = isViewed ? await this.moveOverSocket(id, body) : undefined;
    return reply?.view ?? unwrap(this.api.POST('/v1/games/{id}/moves', { params: { path: { id } }, body }));
  }

  /** `move` for a game that you watch: it asks for no view, since the watch will give it. */
  async sendMove(id: string, body: Move): Promise<void> {
    if (await this.moveOverSocket(id, body)) return;
    const params = { path: { id }, header: { Prefer: 'return=minimal' } };
    await unwrap(this.api.POST('/v1/games/{id}/moves', { params, body }));
  }

  resign(id: string): Promise<GameView> {
    return unwrap(this.api.POST('/v1/games/{id}/resignation', { params: { path: { id } } }));
  }

  /** All events so far, over as many pages as it takes. */
  async listEvents(id: string, query: EventsQuery = {}): Promise<GameEvent[]> {
    const events: GameEvent[] = [];
    for (let after: number | null = query.after ?? 0; after !== null;) {
      const params = { path: { id }, query: { ...query, after } };
      const page: Schemas['EventPage'] = await unwrap(this.api.GET('/v1/games/{id}/events', { params }));
      events.push(...page.items);
      after = page.next;
    }
    return events;
  }

  /** Follows a game, with no gap or repeat, through lost connections. It ends with the final view. */
  async *watchGame(id: string, options: WatchOptions = {}): AsyncGenerator<GameUpdate> {
    const query = {
      after: options.after,
      head: options.head,
      invite: options.invite,
      chatAfter: options.chatAfter,
      movements: options.movements,
    };
    const { onReset } = options;
    const seen = { end: false, reset: false };
    const path = `/v1/games/${encodeURIComponent(id)}/stream`;
    const { views } = options;
    let isDecision = decisionViews();
    const ways: Ways = {
      topic: () => gameTopic(id, { ...query, views }),
      byRequests: (signal) => gameByRequests(this.api, id, query, signal),
    };
    for await (const { type, data } of liveMessages(this.source(path, query, ways, seen), options)) {
      if (type === 'message') {
        const event = data as GameEvent;
        query.after = event.seq;
        query.head = onReset && event.hash;
        yield { kind: 'event', event };
      } else if (type === 'view') {
        const view = data as GameView;
        query.after = view.version;
        query.head = onReset && view.head;
        seen.end = endsWatch(view, query.chatAfter !== undefined);
        if (views !== 'decisions' || isDecision(view)) yield { kind: 'view', view };
      } else if (type === 'chat' && query.chatAfter !== undefined) {
        const message = data as Schemas['ChatMessage'];
        query.chatAfter = message.n;
        yield { kind: 'chat', message };
      } else if (type === 'reset') {
        // A decision that was answered may be open again.
        isDecision = decisionViews();
        seen.reset = onReset !== undefined;
        if (seen.reset) break;
      }
    }
    if (seen.reset) {
      onReset?.();
      const chatAfter = options.chatAfter === undefined ? undefined : 0;
      yield* this.watchGame(id, { ...options, after: 0, head: undefined, chatAfter });
      return;
    }
    if (seen.end || options.signal?.aborted) return;
    yield { kind: 'view', view: await this.getGame(id, { invite: options.invite }) };
  }

  /** Tells once of each decision that waits for you, in any game, and of each change in which games wait. */
  async *watchTurns(options: StreamOptions = {}): AsyncGenerator<TurnUpdate> {
    for await (const update of this.watchMyGames(options)) {
      if (update.kind === 'turn' || update.kind === 'waiting') yield update;
    }
  }

  /** `watchTurns`, with the starts, ends, chat, rematches and challenges that come while it has a socket or a stream. */
  async *watchMyGames(options: StreamOptions = {}): AsyncGenerator<MyUpdate> {
    const query: { after?: string } = {};
    // A new connection may tell of an open turn again.
    let told = new Map<string, number | undefined>();
    const ways: Ways = {
      topic: (token) => turnTopic(token, query.after),
      byRequests: (signal) => turnsByRequests(this.api, signal),
    };
    for await (const { type, id, data } of liveMessages(this.source('/v1/me/stream', query, ways), options)) {
      if (type === 'turn') {
        query.after = id ?? query.after;
        const turn = data as Schemas['Turn'];
        if (told.get(turn.gameId) !== turn.n) yield { kind: 'turn', turn };
        told.set(turn.gameId, turn.n);
      } else if (type === 'waiting') {
        const { gameIds } = data as Schemas['WaitingGames'];
        told = new Map(gameIds.map((gameId) => [gameId, told.get(gameId)]));
        yield { kind: 'waiting', gameIds };
      } else if (['start', 'end', 'chat', 'rematch', 'challenge'].includes(type)) {
        yield { kind: type, ...(data as object) } as MyUpdate;
      }
    }
  }

  /** Undefined if the move is to go over REST, which retries it. Only a move with its `n` can go twice. */
  private async moveOverSocket(game: string, move: Move): Promise<SocketMessage | undefined> {
    const connection = move.n === undefined ? undefined : this.socket?.current(this.token);
    if (!connection) return undefined;
    const lease = this.socket?.lease(this.token);
    const mayRetry = this.policy.giveUpAfterMs !== 0;
    try {
      return await connection.request({ op: 'move', game, move }, mayRetry ? SOCKET_PATIENCE_MS : undefined);
    } catch (error) {
      const isFinal = error instanceof ApiError && ![401, 429, 503].includes(error.status);
      if (isFinal || !mayRetry) throw error;
      return undefined;
    } finally {
      lease?.release();
    }
  }

  /** `query` and `seen` are read afresh for each connection. */
  private source(
    path: string,
    query: Record<string, string | number | boolean | undefined>,
    ways: Ways,
    seen = { end: false },
  ): LiveSource {
    const request = (signal: AbortSignal): Request => {
      const url = new URL(this.baseUrl + path);
      for (const [name, value] of Object.entries(query)) {
        if (value !== undefined) url.searchParams.set(name, String(value));
      }
      return this.authorize(new Request(url, { signal, headers: { accept: 'text/event-stream' } }));
    };
    const lease: LiveSource['lease'] = () => this.socket?.lease(this.token);
    const { fetch, policy, streams } = this;
    return { fetch, policy, streams, request, ...ways, lease, isComplete: () => seen.end };
  }

  private authorize(request: Request): Request {
    if (this.language && !request.headers.has('accept-language'))
      request.headers.set('accept-language', this.language);
    if (this.token && !request.headers.has('authorization'))
      request.headers.set('authorization', `Bearer ${this.token}`);
    return request;
  }
}
